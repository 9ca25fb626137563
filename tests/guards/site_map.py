"""Every route and every form of the site, found by walking it, so that a new one can't be forgotten."""

import re
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import urljoin, urlsplit

from django.apps import apps
from django.contrib.admindocs.views import extract_views_from_urlpatterns, simplify_regex
from django.db import transaction
from django.urls import get_resolver

from rugby.api.v1.api import api

BLANK = re.compile(r"<[^>]+>")


@dataclass
class Keys:
    """What to try in a route's first blank."""

    each: dict  # by a pattern for the start of a route: things that differ so much that every one is visited
    others: list  # for any other route, the first of these that answers


def routes():
    """Such as /clubs/<int:pk>/. The API's operations have a sweep of their own, from its schema."""
    found = extract_views_from_urlpatterns(get_resolver().url_patterns)
    return sorted(
        {simplify_regex(pattern) for _, pattern, namespace, _ in found if namespace != [api.urls_namespace]}
    )


def send(client, method, path, data=None, **options):
    """A request that leaves no trace in the database or the client's cookies."""
    with undone(client):
        return getattr(client, method)(path, data, **options)


def walk(client, keys):
    """{path: {field: value}} for the paths that answer, trying `keys` in the routes' blanks."""
    forms = {}
    for route in routes():
        for path, response in _answers(client, route, keys):
            forms.setdefault(path, {})
            if response.get("Content-Type", "").startswith("text/html"):
                for form in forms_in(response.text):
                    for action in {form.action, *(action for action, _ in form.buttons if action)}:
                        forms.setdefault(urlsplit(urljoin(path, action)).path, {}).update(filled_in(form))
    return forms


def pages(client, keys):
    """{path: response} for the paths that show a page, trying `keys` in the routes' blanks."""
    answers = (answer for route in routes() for answer in _answers(client, route, keys))
    return {path: response for path, response in answers if is_page(response)}


def pages_to_get(client, keys, among):
    """Like `pages`, for those of these routes that answer a GET."""
    answers = (answer for route in among for answer in _answers(client, route, keys, may_post=False))
    return {path: response for path, response in answers if is_page(response)}


def is_page(response):
    return response.status_code == 200 and response.get("Content-Type", "").startswith("text/html")


def filled_in(form):
    """Every name that the form can send. A list has something chosen, and a row of the admin is ticked."""
    fields = dict.fromkeys([*form.optional, *(name for _, sent in form.buttons for name in sent)])
    fields |= {name: values[-1] for name, values in form.fields.items()}
    for name, offered in form.optional.items():
        if name == "_selected_action" or fields[name] == "":
            fields[name] = next(filter(None, offered), "")
    return fields


def _answers(client, route, keys, may_post=True):
    each = next((things for start, things in keys.each.items() if re.match(start, route)), None)
    method = "get"  # until the route has refused that once
    for path in dict.fromkeys(_filled(route, key) for key in _keys_for(route, each, keys)):
        response = send(client, method, path)
        if response.status_code == 405:
            if not may_post:
                return
            response = send(client, method := "post", path)
        if response.get("Location", "").startswith("/admin/login/"):
            return
        if response.status_code not in (403, 404) and response.get("Location") != "/admin/":
            yield path, response
            if each is None:
                return


def _keys_for(route, each, keys):
    if each is not None:
        return [thing.pk for thing in each]
    if model := re.match(r"/admin/(\w+)/(\w+)/<", route):
        return (
            apps.get_model(*model.groups())._default_manager.order_by("-pk").values_list("pk", flat=True)[:1]
        )
    return keys.others


def _filled(route, key):
    """Any blank after the first is a number: a season, a turn, a player."""
    return BLANK.sub("1", BLANK.sub(str(key), route, count=1))


@contextmanager
def undone(client):
    cookies = {name: cookie.value for name, cookie in client.cookies.items()}
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    client.cookies.clear()
    client.cookies.load(cookies)


@dataclass
class Form:
    action: str = ""
    posts: bool = False
    fields: dict = field(default_factory=dict)  # as a browser would send them, each a list
    optional: dict = field(default_factory=dict)  # the values on offer, of boxes, lists and files
    buttons: list = field(default_factory=list)  # (action, {name: value}) for each way to send it


def forms_in(html):
    """A page's forms. An `hx-post` that is in no form counts as one."""
    return _Forms(html).found


class _Forms(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found, self._by_id, self._open, self._select = [], defaultdict(Form), None, None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self._open = self._by_id[given.get("id") or len(self.found)]
            self._open.action, self._open.posts = given.get("action") or "", given.get("method") == "post"
            self.found.append(self._open)
        form = self._by_id[given["form"]] if "form" in given else self._open
        if "hx-post" in given:
            if form is None:
                self.found.append(form := Form())
            form.posts = True
            form.buttons.append((given["hx-post"], {}))
        if form is not None and "__prefix__" not in (given.get("name") or "") and "disabled" not in given:
            self._add(form, tag, given)

    def handle_endtag(self, tag):
        if tag == "form":
            self._open = None
        elif tag == "select":
            self._select = None

    def _add(self, form, tag, given):
        name, kind = given.get("name"), given.get("type") or ("submit" if tag == "button" else "text")
        value = given.get("value") or ("on" if kind == "checkbox" else "")
        if tag == "select":
            self._select = name
        elif tag == "option" and self._select:
            form.optional.setdefault(self._select, []).append(value)
            if "selected" in given or self._select not in form.fields:
                form.fields[self._select] = [value]
        elif tag in ("input", "button") and kind == "submit":
            form.buttons.append((given.get("formaction"), {name: value} if name else {}))
        elif tag in ("input", "textarea") and name:
            if kind in ("checkbox", "radio", "file"):
                form.optional.setdefault(name, []).append(value)
            if "checked" in given or kind not in ("checkbox", "radio", "file"):
                form.fields.setdefault(name, []).append(value)
