from dataclasses import replace
from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.auth.tokens import default_token_generator
from django.db.models import F
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest_django.asserts import assertContains

from rugby.accounts import throttle
from rugby.accounts.models import Manager
from tests.accounts.helpers import PASSWORD, sign_in, sign_up, signed_in_as

pytestmark = pytest.mark.django_db


def test_signing_up_signs_in(client):
    sign_up(client, "Siân", email="sian@example.com")
    manager = signed_in_as(client)
    assert (manager.display_name, manager.email, manager.is_guest) == ("Siân", "sian@example.com", False)


@pytest.mark.parametrize(
    ("username", "password", "message"),
    [
        ("ADA", PASSWORD, "Another manager has that name"),
        ("Guest1234", PASSWORD, "keeps that name"),
        ("computer", PASSWORD, "keeps that name"),
        ("two words", PASSWORD, "no spaces"),
        ("..", PASSWORD, "start with a letter"),
        ("x" * 25, PASSWORD, "at most 24"),
        ("Bea", "short", "too short"),
        ("Bea", "password123", "too common"),
    ],
)
def test_a_refused_sign_up_says_why(client, ada, username, password, message):
    assertContains(sign_up(client, username, password), message)
    assert Manager.objects.count() == 1


def test_letter_case_is_ignored_beyond_ascii(client):
    emile = Manager.objects.create_user("Émile", password=PASSWORD)
    assertContains(sign_up(client, "éMILE"), "Another manager has that name")
    sign_in(client, "éMILE")
    assert signed_in_as(client) == emile


@pytest.mark.parametrize(
    ("asked", "given"), [("/clubs/", "/clubs/"), ("//example.com/", "/"), ("https://example.com/", "/")]
)
def test_the_next_page_is_on_this_site(client, ada, asked, given):
    assert sign_up(client, "Bea", next=asked).url == given
    assert client.post("/accounts/sign-out/", {"next": asked}).url == given
    assert sign_in(client, "Ada", query_params={"next": asked}).url == given


def test_signing_out_closes_the_sockets_of_that_browser(as_ada, ada, sockets_closed):
    session_key = as_ada.session.session_key
    assert as_ada.get("/accounts/sign-out/").status_code == 405
    as_ada.post("/accounts/sign-out/")
    assert signed_in_as(as_ada) is None
    assert sockets_closed == [(ada, session_key)]


def test_wrong_passwords_lock_one_name_at_one_address_for_a_while(client, ada):
    Manager.objects.create_user("Bea", password=PASSWORD)
    for spelling in ("Ada", "ada", "ADA", "aDa"):
        assertContains(sign_in(client, spelling, "wrong"), "match an account")
    sign_in(client, "Ada", "wrong")
    assertContains(sign_in(client, "Ada"), "Try again in 10 minutes", status_code=429)
    assert signed_in_as(client) is None

    assert sign_in(client, "Bea").status_code == 302
    assert sign_in(client, "Ada", REMOTE_ADDR="192.0.2.7").status_code == 302
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=11))
    assert sign_in(client, "Ada").status_code == 302


def test_the_admins_sign_in_is_throttled_too(client, ada):
    statuses = [
        client.post("/admin/login/", {"username": "Ada", "password": "x"}).status_code for _ in "12345"
    ]
    assert statuses == [200, 200, 200, 200, 429]


def test_no_guessed_password_is_stored(client, as_ada):
    sign_in(client, "Ada", "nearly-right-1")
    as_ada.post("/accounts/password/", {"old_password": "nearly-right-2", "new_password1": "nearly-right-3"})
    assert AccessAttempt.objects.exists()
    assert "nearly-right" not in str(list(AccessAttempt.objects.values()))


def test_one_address_cannot_try_every_name(client, monkeypatch):
    monkeypatch.setattr(throttle, "SIGN_INS", replace(throttle.SIGN_INS, times=3))
    assert [sign_in(client, name).status_code for name in "abcd"] == [200, 200, 200, 429]


def test_nor_can_it_at_the_admins_door(client, monkeypatch):
    monkeypatch.setattr(throttle, "SIGN_INS", replace(throttle.SIGN_INS, times=2))
    tries = [client.post("/admin/login/", {"username": name, "password": "guess"}) for name in "abc"]
    assert [response.status_code for response in tries] == [200, 200, 429]


def test_a_suspended_manager_is_told_so_only_with_the_right_password(client, ada):
    Manager.objects.update(is_active=False)
    assertContains(sign_in(client, "Ada"), "suspended")
    assertContains(sign_in(client, "Ada", "wrong"), "match an account")
    assert signed_in_as(client) is None


@settings(max_examples=40)
@given(
    path=st.sampled_from(["sign-up", "sign-in", "reset", "email", "password", "delete"]),
    fields=st.fixed_dictionaries(
        dict.fromkeys(
            ["username", "password", "password1", "password2", "old_password", "email", "next"],
            st.text(max_size=20) | st.sampled_from(["\0", "Ada", "ﬃ" * 200, "a@b.co", "/\\x", "/\n"]),
        )
    ),
)
@pytest.mark.slow
def test_no_input_is_a_server_error(client, as_ada, path, fields):
    for browser in (client, as_ada):
        assert browser.post(f"/accounts/{path}/", fields).status_code in (200, 302, 429)


def test_a_reset_password_lifts_the_lock_on_that_name_alone(client, ada):
    for name in ("Ada", "Bea") * 5:
        sign_in(client, name, "wrong")
    link = reverse(
        "accounts:new_password",
        args=[urlsafe_base64_encode(b"%d" % ada.pk), default_token_generator.make_token(ada)],
    )
    client.post(client.get(link).url, dict.fromkeys(["new_password1", "new_password2"], "garryowen-1884"))
    assert [sign_in(client, name, "garryowen-1884").status_code for name in ("Bea", "Ada")] == [429, 302]
