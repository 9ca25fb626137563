"""Whatever is sent to any address or form, the answer is never a server error."""

import html
import os
import re
from urllib.parse import parse_qs, quote

import pytest
from axes.models import AccessAttempt
from django.contrib.admin import site
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import resolve
from hypothesis import Phase, given, seed, settings
from hypothesis import strategies as st

from rugby.accounts.models import Manager
from tests.accounts.helpers import browser_of
from tests.guards.population import populate
from tests.guards.site_map import BLANK, routes, send, walk

# For each address. A deeper search: RUGBY_TEST_EXAMPLES=100 make test ARGS=tests/guards
EXAMPLES = int(os.environ.get("RUGBY_TEST_EXAMPLES", "3"))

AWKWARD = [
    *("", " ", "0", "1", "-1", "1.5", "NaN", "1e999", "²", "٣", "on", "None", "[]", "{}"),
    *(str(2**15), str(2**31), str(2**63), "9" * 5000, "x" * 5000),
    *(
        "\0",
        "a\0b",
        "a\r\nb",
        "\u202e",
        "ß",
        "İ",
        "🏉",
        "%",
        "'",
        '"',
        "<b>",
        "{0}",
        "%s",
        "../..",
        "//[",
        "/",
    ),
]
TEXT = st.sampled_from(AWKWARD) | st.text(max_size=30) | st.integers().map(str)
FILE = st.builds(SimpleUploadedFile, st.sampled_from(["a.csv", "a.xlsx", "a"]), st.binary(max_size=200))
VALUE = TEXT | TEXT | st.lists(TEXT, max_size=3) | FILE
# Names that views read from an address, and so appear in no form.
QUERY = st.dictionaries(st.sampled_from(["page", "next", "q", "o", "p", "turn", "since", "ids", "id"]), TEXT)

quickly = settings(max_examples=EXAMPLES, phases=[Phase.generate])


@pytest.mark.slow
def test_on_sqlite(db):
    try_everything(populate())


def test_on_postgres(postgres_db):
    try_everything(populate())


def try_everything(keys):
    # The admin reaches every view; a visitor's requests take other branches in those that are public.
    admin, visitor = browser_of(Manager.objects.get(username="Ann")), Client()
    forms = walk(admin, keys)
    assert {"club", "pace", "level"} <= forms["/play/computer/"].keys()
    for client, found in ((admin, forms), (visitor, walk(visitor, keys))):
        for path, fields in distinct(found):
            try_form(client, path, fields)
    for route in filter(BLANK.search, routes()):
        try_address(admin, route)


@pytest.mark.parametrize("key", ["x", "", "\0", "9" * 30])
def test_the_admin_survives_a_wrong_key(key, db):
    """Each of these was a server error in Django's admin as it comes."""
    admin = browser_of(Manager.objects.create_superuser("Ann"))
    answers = [
        admin.get("/admin/clubs/club/add/", {"owner": key}),
        admin.post("/admin/clubs/player/add/", {"club": key}),
        admin.post("/admin/clubs/club/", {"action": "hide", "_selected_action": key, "index": 0}),
        admin.post("/admin/matches/match/", {"action": "stop", "_selected_action": key, "index": 0}),
    ]
    assert max(answer.status_code for answer in answers) < 500


@pytest.mark.parametrize("query", ["name__regex=(", "line_up__contains=1"])
def test_the_admin_refuses_a_filter_that_it_does_not_offer(query, db):
    admin = browser_of(Manager.objects.create_superuser("Ann"))
    assert admin.get(f"/admin/clubs/club/?{query}").status_code == 400


def test_the_admin_takes_every_filter_that_it_offers(db):
    admin = browser_of(Manager.objects.create_superuser("Ann"))
    AccessAttempt.objects.create(username="bo", failures_since_start=1)
    for model in site._registry:
        path = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        links = map(html.unescape, re.findall(r'href="\?([^"]*__[^"]*)"', admin.get(path).text))
        for query in {tuple(parse_qs(link)): link for link in links}.values():
            assert admin.get(f"{path}?{query}").status_code == 200, query


def distinct(forms):
    """A form that several competitions show alike is tried once. A match's views differ by its state."""
    return {
        (path if "/matches/" in path else resolve(path).route, *fields): (path, fields)
        for path, fields in reversed(forms.items())
    }.values()


def try_form(client, path, fields):
    changes = st.dictionaries(st.sampled_from(sorted(fields) or ["x"]), VALUE, min_size=1, max_size=4)

    @seed(resolve(path).route)
    @quickly
    @given(
        changes=changes,
        query=QUERY,
        method=st.sampled_from(["post", "post", "get"] if fields else ["get", "post"]),
    )
    def check(changes, query, method):
        data = {name: value for name, value in (fields | changes).items() if value is not None}
        if method == "get":
            query |= {name: value for name, value in changes.items() if isinstance(value, str)}
        response = send(client, method, path, data if method == "post" else None, query_params=query)
        assert response.status_code < 500, path

    check()


def try_address(client, route):
    @seed(route)
    @quickly
    @given(key=TEXT, method=st.sampled_from(["get", "post"]))
    def check(key, method):
        assert send(client, method, BLANK.sub(lambda _: quote(key), route)).status_code < 500, route

    check()
