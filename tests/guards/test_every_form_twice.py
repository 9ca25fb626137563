"""Every button of every form, pressed twice. The forms are found by walking the site and sending them."""

import re
from urllib.parse import urljoin, urlsplit

import pytest
from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import resolve, reverse
from django.utils.http import urlsafe_base64_encode

from rugby.accounts import device_link
from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from tests.accounts.helpers import PASSWORD, browser_of
from tests.clubs.helpers import ROSTER, as_upload
from tests.guards.population import populate
from tests.guards.site_map import filled_in, forms_in, is_page, pages, undone
from tests.lobby.helpers import post_challenge

NEW_PASSWORD = "over-the-line-55"
# For fields that come empty. A form that needs more is still sent twice, and refused alike.
TYPED = {
    "name": "Twice Over",
    "username": "Newcomer",
    "email": "ann@example.test",
    "number": "50",
    "club": "Imported Twice",
    "nickname": "Twicey",
    "pace": "+2",
    **dict.fromkeys(["password", "old_password"], PASSWORD),
    **dict.fromkeys(["password1", "password2", "new_password1", "new_password2"], NEW_PASSWORD),
}
WRITE = re.compile(r'\s*(?:INSERT(?: OR \w+)? INTO|UPDATE|DELETE FROM) "?(\w+)')


class Sender:
    def __init__(self):
        self.tried, self.acted, self.templates = set(), set(), set()

    def visit(self, client, path, response):
        """Send each form on this page, and on the pages that those lead to."""
        self.templates |= {template.name for template in response.templates}
        for form in filter(lambda form: form.posts, forms_in(response.text)):
            for target, fields in submissions(form, path):
                route = resolve(urlsplit(target).path).route
                # An admin's list is as many forms as it has actions.
                way = (route, fields.get("action"), *sorted({re.sub(r"\d+", "", name) for name in fields}))
                if (client, way) not in self.tried:
                    self.tried.add((client, way))
                    with undone(client):
                        self.send_twice(client, target, fields, route)

    def send_twice(self, client, target, fields, route):
        unanswered = Client(enforce_csrf_checks=True)
        unanswered.cookies.load(cookies_of(client))
        first, written = post(client, target, fields)
        assert first.status_code < 400, target
        if "Content-Disposition" in first:
            assert not written, f"A download from {target} changed something"
            return
        if written:
            self.acted.add(route)
        # The second tap comes either before the first one's cookies or after them.
        for browser in (unanswered, client):
            second, written = post(browser, target, fields)
            assert not written, f"{target} acted twice"
            assert answer(second) == answer(first), target
        assert cookies_of(unanswered) == cookies_of(client), target
        while first.status_code == 302:
            first = client.get(target := urljoin(target, first["Location"]))
        if is_page(first):
            self.visit(client, target, first)


def submissions(form, path):
    fields = {name: value for name, value in filled_in(form).items() if value is not None}
    fields |= {name: values for name, values in form.fields.items() if len(values) > 1}
    fields |= {name: TYPED[name] for name in TYPED if fields.get(name) == ""}
    if "password" in fields and "username" in fields:
        fields["username"] = "Ann"
    if "file" in form.optional:
        fields["file"] = ROSTER
    for action, pressed in form.buttons:
        choices = [{"action": one} for one in form.optional["action"] if one] if "index" in pressed else [{}]
        for choice in choices:
            yield urljoin(path, action or form.action), fields | pressed | choice


def post(client, target, fields):
    """The answer, and the game's tables that were written to."""
    files = {"file": as_upload(fields["file"])} if "file" in fields else {}
    with CaptureQueriesContext(connection) as queries:
        response = client.post(target, fields | files)
    tables = {write[1] for query in queries if (write := WRITE.match(query["sql"]))}
    return response, {table for table in tables if not table.startswith("guards_")}


def answer(response):
    return response.status_code, response.get("Location"), response.content


def cookies_of(client):
    return {name: cookie.value for name, cookie in client.cookies.items()}


def templates_with_forms():
    folder = settings.TEMPLATES[0]["DIRS"][0]
    found = (file for file in folder.rglob("*.html") if re.search('method="post"|hx-post', file.read_text()))
    # The last answers only a refused form, and `test_duplicate_forms` sends it.
    return {file.relative_to(folder).as_posix() for file in found} - {"guards/send_again.html"}


@pytest.mark.slow
def test_every_form_sent_twice_acts_once(db, push_service):
    keys, sender = populate(), Sender()
    ann = Manager.objects.get(username="Ann")
    ann.set_password(PASSWORD)
    ann.save()
    admin, visitor = browser_of(ann), Client()
    ann.refresh_from_db()
    reset = [urlsafe_base64_encode(str(ann.pk).encode()), default_token_generator.make_token(ann)]
    assert admin.post("/this-device/subscribe/", push_service.subscription("ann")).status_code == 204
    # Pages that no key leads to.
    links = {
        admin: [
            post_challenge(ann).get_absolute_url(),
            Club.objects.create(name="Short of Players", owner=ann).get_absolute_url(),
            reverse("full_list", args=["challenges"]),
        ],
        visitor: [
            reverse("accounts:follow_device_link", args=[device_link.token_for(ann)]),
            reverse("accounts:new_password", args=reset),
        ],
    }
    for client in (admin, visitor):
        client.get("/")  # for its CSRF cookie
        found = pages(client, keys)
        for link in links[client]:
            page = client.get(link, follow=True)
            found[page.request["PATH_INFO"]] = page
        client.handler.enforce_csrf_checks = True
        for path, page in found.items():
            sender.visit(client, path, page)

    unseen = sorted(templates_with_forms() - sender.templates)
    assert not unseen, f"Give `populate` something that shows the forms of {unseen}"
    assert sender.acted >= {
        *("play/friend/", "play/computer/", "clubs/new/", "clubs/<int:pk>/players/new/"),
        *("accounts/sign-up/", "accounts/sign-in/", "accounts/carry-on/<token>/", "accounts/password/"),
        *("admin/clubs/player/", "admin/clubs/player/add/", "clubs/<int:pk>/import/"),
    }
