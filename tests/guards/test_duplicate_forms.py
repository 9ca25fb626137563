"""A form sent twice acts once. `test_every_form_twice` holds each form of the site to it."""

import re
import socket
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta
from urllib.parse import urlencode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.db.models import F
from django.test import Client
from django.utils import timezone

from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from rugby.guards.duplicate_forms import middleware, responses
from rugby.guards.duplicate_forms.submission import Submission
from rugby.guards.models import SentForm
from rugby.matches.models import Match
from tests.accounts.helpers import PASSWORD, signed_in_as
from tests.guards.site_map import forms_in
from tests.support.programs import wait_until
from tests.support.starter_clubs import add_starter_clubs

PLAY = "/play/computer/"
ACCOUNT = {"username": "Ann", "password1": PASSWORD, "password2": PASSWORD}


def form_on(browser, path):
    page = browser.get(path).text
    return dict(re.findall(r'name="(csrfmiddlewaretoken|form_id)" value="(\w+)"', page))


def twin_of(client):
    """The same browser, if the answers from here on never reach it."""
    twin = Client(enforce_csrf_checks=True)
    twin.cookies.load({name: cookie.value for name, cookie in client.cookies.items()})
    return twin


def let_pass(time):
    SentForm.objects.update(answered_at=F("answered_at") - time, expires_at=F("expires_at") - time)


@pytest.fixture
def visitor(db):
    add_starter_clubs()
    return Client(enforce_csrf_checks=True)


def test_a_first_visitor_whose_answer_was_lost_gets_it_with_its_cookies(visitor):
    form = form_on(visitor, "/accounts/sign-up/") | ACCOUNT
    twin_of(visitor).post("/accounts/sign-up/", form)
    let_pass(responses.KEPT_FOR / 2)
    assert visitor.post("/accounts/sign-up/", form)["Location"] == "/"
    assert signed_in_as(visitor) == Manager.objects.get()


def test_a_second_tap_may_bring_the_cookies_that_the_first_was_given(visitor):
    form = form_on(visitor, "/accounts/sign-up/") | ACCOUNT
    assert [visitor.post("/accounts/sign-up/", form).get("Location") for _ in range(2)] == ["/", "/"]


def test_nobody_else_is_given_the_answer(visitor):
    form = form_on(visitor, "/")
    visitor.post(PLAY, form)
    form = form_on(visitor, "/")
    visitor.post(PLAY, form)
    stranger, without_the_session = Client(enforce_csrf_checks=True), twin_of(visitor)
    stranger.get("/")
    del without_the_session.cookies["sessionid"]
    for other in (Client(enforce_csrf_checks=True), stranger):
        refusal = other.post(PLAY, form)
        assert refusal.status_code == 403
        assert "sessionid" not in refusal.cookies
    without_the_session.post(PLAY, form)
    assert signed_in_as(without_the_session) != signed_in_as(visitor)


def test_a_fresh_page_or_another_choice_acts_again(visitor):
    form = form_on(visitor, "/")
    for sent in (form, form | {"level": "hard"}, form_on(visitor, "/")):
        visitor.post(PLAY, sent)
    assert (Match.objects.count(), Manager.objects.count()) == (3, 1)


def test_going_back_a_little_later_acts_again_and_once(visitor):
    form = form_on(visitor, "/")
    first = visitor.post(PLAY, form)["Location"]
    let_pass(responses.DOUBLE_TAP)
    again = {twin_of(visitor).post(PLAY, form)["Location"] for _ in range(2)}
    assert len(again) == 1
    assert first not in again


def test_a_script_that_sends_no_id_acts_each_time(visitor):
    form = {"csrfmiddlewaretoken": form_on(visitor, "/")["csrfmiddlewaretoken"]}
    assert len({visitor.post(PLAY, form)["Location"] for _ in range(3)}) == 3


def test_files_that_differ_are_different_forms(rf):
    def sending(content):
        request = rf.post("/", {"form_id": "1", "file": SimpleUploadedFile("a.csv", content)})
        request.COOKIES["csrftoken"] = "secret"
        found = Submission.of(request)
        assert request.FILES["file"].read() == content
        return found

    assert sending(b"one") == sending(b"one") != sending(b"two")


def test_a_refusal_is_not_kept_and_an_answer_not_for_long(visitor):
    form = form_on(visitor, "/")
    assert visitor.post(PLAY, form, headers={"Origin": "http://elsewhere.test"}).status_code == 403
    assert visitor.post(PLAY, form).status_code == 302
    let_pass(responses.KEPT_FOR)
    visitor.post(PLAY, form_on(visitor, "/"))
    assert SentForm.objects.count() == 1


def test_a_form_that_is_never_answered_says_so_and_is_given_up(visitor, monkeypatch):
    monkeypatch.setattr(middleware, "WAIT_SECONDS", 0)
    form = form_on(visitor, "/")
    twin_of(visitor).post(PLAY, form)
    SentForm.objects.update(answered_at=None)
    waited = visitor.post(PLAY, form)
    assert (waited.status_code, Match.objects.count()) == (409, 1)
    assert "sent that form already" in waited.text
    let_pass(responses.GIVEN_UP_AFTER)
    assert visitor.post(PLAY, form).status_code == 302


def test_the_second_waits_on_another_process_for_a_first_that_was_hung_up_on(cluster):
    one, other = cluster.servers
    visitor = one.visitor()
    form = form_on(visitor, "/clubs/new/") | {"name": "Twice RFC", "colour": "#112233", "trim": "#ffffff"}
    locked, go_on = threading.Event(), threading.Event()

    def hold_up_new_clubs():
        with closing(connection), transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("LOCK TABLE clubs_player")
            locked.set()
            go_on.wait(30)

    with ThreadPoolExecutor() as threads:
        threads.submit(hold_up_new_clubs)
        locked.wait(30)
        body = urlencode(form)
        with socket.create_connection(("127.0.0.1", one.port)) as line:
            line.sendall(
                f"POST /clubs/new/ HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {len(body)}\r\n"
                f"Content-Type: application/x-www-form-urlencoded\r\n"
                f"Cookie: csrftoken={visitor.cookies['csrftoken']}\r\n\r\n{body}".encode()
            )
            wait_until(Manager.objects.exists)
        visitor.url = other.url
        second = threads.submit(visitor.post, "/clubs/new/", form)
        with pytest.raises(TimeoutError):
            second.result(0.5)
        go_on.set()
    club = Club.objects.get(owner=Manager.objects.get())
    assert second.result().location == club.get_absolute_url()
    assert visitor.get(f"{club.get_absolute_url()}edit/").status == 200


def test_waiting_leaves_sqlite_free_to_write(server):
    visitor = server.visitor()
    form = form_on(visitor, "/")
    first = visitor.post(PLAY, form)
    SentForm.objects.update(answered_at=None)
    with ThreadPoolExecutor() as threads, closing(sqlite3.connect(server.sqlite_file, timeout=5)) as database:
        second = threads.submit(visitor.post, PLAY, form)
        with pytest.raises(TimeoutError):
            second.result(0.5)
        database.execute("BEGIN IMMEDIATE")
        database.rollback()
        SentForm.objects.update(answered_at=timezone.now() + timedelta(seconds=1))
    assert second.result().location == first.location


def test_a_new_guests_other_tab_still_works(visitor):
    tabs = form_on(visitor, "/"), form_on(visitor, "/")
    assert [visitor.post(PLAY, form).status_code for form in tabs] == [302, 302]
    assert (Match.objects.count(), Manager.objects.count()) == (2, 1)


def test_a_form_from_before_signing_in_is_offered_again_unless_it_is_another_sites(visitor):
    old, here = form_on(visitor, "/") | {"level": "hard"}, {"Origin": "http://testserver"}
    visitor.post("/accounts/sign-up/", form_on(visitor, "/accounts/sign-up/") | ACCOUNT)
    for fields, origin in ((old, {"Origin": "http://elsewhere.test"}), (old, {}), (old | ACCOUNT, here)):
        refusal = visitor.post(PLAY, fields, headers=origin)
        assert (refusal.status_code, forms_in(refusal.text)) == (403, [])
    (offer,) = forms_in(visitor.post(PLAY, old, headers=here).text)
    assert (offer.fields["level"], Match.objects.count()) == (["hard"], 0)
    assert visitor.post(PLAY, offer.fields)["Location"] == Match.objects.get().get_absolute_url()
