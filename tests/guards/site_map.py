"""Every route and every form of the site, found by walking it, so that a new one can't be forgotten."""

import re
from contextlib import contextmanager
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
    """{path: {field: value}} for the paths that answer, trying `keys` in the routes' blanks."""
    forms = {}
    for route in routes():
        for path, response in _answers(client, route, keys):
            forms.setdefault(path, {})
            if response.get("Content-Type", "").startswith("text/html"):
                for action, fields in _Forms(response.text).found.items():
                    forms.setdefault(urlsplit(urljoin(path, action)).path, {}).update(fields)
    return forms


def _answers(client, route, keys):
    """The first that there is or, since live and finished matches differ so much, both of those."""
    for path in dict.fromkeys(BLANK.sub(str(key), route) for key in keys):
        response = send(client, "get", path)
        if response.status_code == 405:
            response = send(client, "post", path)
        if response.get("Location", "").startswith("/admin/login/"):
            return
        if response.status_code not in (403, 404) and response.get("Location") != "/admin/":
            yield path, response
            if "match" not in route:
                return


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
        if tag == "option" and self._select and ("selected" in given or not self._fields.get(self._select)):
            self._fields[self._select] = value
        elif tag == "select":
            self._select = name
        elif tag in ("input", "textarea", "button") and name and "__prefix__" not in name:
            optional = tag == "button" or given.get("type") in ("checkbox", "radio", "submit", "file")
            if "checked" in given or name == "_selected_action" or not optional:
                self._fields[name] = value
            else:
                self._fields.setdefault(name, None)
