"""Every route and every form of the site, found by walking it, so that a new one can't be forgotten."""

import re
from contextlib import contextmanager, suppress
from html.parser import HTMLParser
from urllib.parse import urljoin, urlsplit

from django.contrib.admindocs.views import extract_views_from_urlpatterns, simplify_regex
from django.db import transaction
from django.urls import get_resolver

BLANK = re.compile(r"<[^>]+>")


def routes():
    """Such as /clubs/<int:pk>/."""
    found = extract_views_from_urlpatterns(get_resolver().url_patterns)
    return sorted({simplify_regex(pattern) for _, pattern, _, _ in found})


def send(client, method, path, data=None, **options):
    """A request that leaves no trace in the database or the client's cookies."""
    with _undone(client):
        return getattr(client, method)(path, data, **options)


def walk(client, keys):
    """{path: {field: value}} for each path that answers, trying `keys` in the routes' blanks."""
    forms = {}
    for route in routes():
        for path in dict.fromkeys(BLANK.sub(str(key), route) for key in keys):
            response = send(client, "get", path)
            if response.status_code == 405:
                response = send(client, "post", path)
            if response.status_code in (403, 404) or response.get("Location", "").startswith("/admin/"):
                continue
            forms.setdefault(path, {})
            with suppress(AttributeError, UnicodeError):  # a download
                for action, fields in _Forms(response.text).found.items():
                    forms.setdefault(urlsplit(urljoin(path, action)).path, {}).update(fields)
    return forms


@contextmanager
def _undone(client):
    cookies = {name: cookie.value for name, cookie in client.cookies.items()}
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    client.cookies.clear()
    client.cookies.load(cookies)


class _Forms(HTMLParser):
    """The fields of a page's forms by where they are sent, with the values that a browser would send."""

    def __init__(self, html):
        super().__init__()
        self.found, self._fields, self._select = {}, {}, None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name, value = given.get("name"), given.get("value") or ""
        if tag == "form":
            self._fields = self.found.setdefault(given.get("action") or "", {})
        for action in filter(None, map(given.get, ("formaction", "hx-post"))):
            self.found[action] = self._fields
        if tag == "option" and self._select and ("selected" in given or self._select not in self._fields):
            self._fields[self._select] = value
        elif tag == "select":
            self._select = name
        elif tag in ("input", "textarea", "button") and name and "__prefix__" not in name:
            optional = tag == "button" or given.get("type") in ("checkbox", "radio", "submit", "file")
            if "checked" in given or not optional:
                self._fields[name] = value
            else:
                self._fields.setdefault(name, None)
