import re

import pytest
from pytest_django.asserts import assertContains

from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from tests.accounts.helpers import PASSWORD, browser_of, sign_in, signed_in_as
from tests.matches.helpers import make_match
from tests.support.tasks import run_tasks

pytestmark = pytest.mark.django_db

NEW = "garryowen-1884"
NEW_TWICE = {"new_password1": NEW, "new_password2": NEW}
SIGN_IN, SIGN_UP, SETTINGS = "/accounts/sign-in/", "/accounts/sign-up/", "/accounts/"


@pytest.mark.parametrize(
    ("path", "visitor", "as_a_guest", "account"),
    [
        ("", SIGN_IN, 200, 200),
        ("sign-up/", 200, 200, SETTINGS),
        ("sign-in/", 200, 200, 200),
        ("email/", SIGN_IN, SIGN_UP, 200),
        ("password/", SIGN_IN, SIGN_UP, 200),
        ("delete/", SIGN_IN, 200, 200),
        ("reset/", 200, 200, 200),
        ("reset/x/y/", 200, 200, 200),
        ("carry-on/", SIGN_IN, 200, 200),
        ("carry-on/x/", 404, 404, 404),
    ],
)
def test_who_gets_each_page(ada, guest, path, visitor, as_a_guest, account):
    admin = Manager.objects.create_superuser("Root")
    responses = [browser_of(manager).get(f"/accounts/{path}") for manager in (None, guest, ada, admin)]
    outcomes = [r.url.split("?")[0] if r.status_code == 302 else r.status_code for r in responses]
    assert outcomes == [visitor, as_a_guest, account, account]


def test_a_new_password_signs_out_the_other_devices(
    as_ada, ada, sockets_closed, django_capture_on_commit_callbacks
):
    other_device = browser_of(ada)
    assertContains(as_ada.post("/accounts/password/", {"old_password": "no", **NEW_TWICE}), "your password")
    with django_capture_on_commit_callbacks(execute=True):
        as_ada.post("/accounts/password/", {"old_password": PASSWORD, **NEW_TWICE})
    assert sockets_closed == [(ada, None)]
    assert (signed_in_as(as_ada), signed_in_as(other_device)) == (ada, None)
    assert sign_in(other_device, "Ada", NEW).status_code == 302


def test_changing_the_email_address_needs_the_password(as_ada):
    as_ada.post("/accounts/email/", {"email": "new@example.com", "password": "no"})
    assert Manager.objects.get().email == "ada@example.com"
    as_ada.post("/accounts/email/", {"email": "new@example.com", "password": PASSWORD})
    assert Manager.objects.get().email == "new@example.com"


def test_a_password_is_reset_by_a_mailed_link_that_works_once(client, ada, settings, mailoutbox):
    settings.EMAIL_ENABLED = True
    replies = [
        client.post("/accounts/reset/", {"email": f"{name}@example.com"}) for name in ("ada", "nobody")
    ]
    assert replies[0].url == replies[1].url
    run_tasks()
    (mail,) = mailoutbox
    link = re.search(r"http://\S+", mail.body)[0]
    client.post(client.get(link).url, NEW_TWICE)
    assert sign_in(client, "Ada", NEW).status_code == 302
    assertContains(browser_of(None).get(link), "has been used")


def test_with_no_mail_server_the_page_says_to_ask_the_host(client, ada, settings, mailoutbox):
    settings.EMAIL_ENABLED = False
    assertContains(client.post("/accounts/reset/", {"email": ada.email}), "Ask its host")
    assert mailoutbox == []


def test_deleting_an_account_takes_its_clubs_and_leaves_its_matches(as_ada, ada, guest):
    Club.objects.create(name="Larkmere", owner=ada)
    match = make_match(ada, guest)
    assertContains(as_ada.post("/accounts/delete/", {"password": "no"}), "your password")
    as_ada.post("/accounts/delete/", {"password": PASSWORD})
    assert signed_in_as(as_ada) is None
    assert Manager.objects.get() == guest
    assert not Club.objects.named("Larkmere").exists()
    assert (match.home.manager, match.home.manager_name) == (None, "Former manager")


def test_a_guest_is_deleted_by_a_press_and_not_by_a_visit(as_guest):
    as_guest.get("/accounts/delete/")
    assert Manager.objects.exists()
    as_guest.post("/accounts/delete/")
    assert not Manager.objects.exists()
