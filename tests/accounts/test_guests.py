from dataclasses import replace
from datetime import timedelta

import pytest
from django.conf import settings
from django.utils import timezone
from pytest_django.asserts import assertContains

from rugby.accounts import throttle
from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from rugby.matches.live.sign_ins import SignIn, ended
from tests.accounts.helpers import PASSWORD, browser_of, sign_in, sign_up, signed_in_as
from tests.matches.helpers import make_match

pytestmark = pytest.mark.django_db


def act(client, name="Larkmere"):
    return client.post("/clubs/new/", {"name": name, "colour": "#000000", "trim": "#ffffff"})


def test_a_guest_is_made_on_the_first_action_and_remembered_for_a_year(client):
    for path in ("/clubs/", "/clubs/new/", "/accounts/sign-up/"):
        client.get(path)
    assert not Manager.objects.exists()
    cookie = act(client).cookies[settings.SESSION_COOKIE_NAME]
    act(client, "Otterwick")
    assert cookie["max-age"] == 365 * 24 * 60 * 60
    assert Manager.objects.get() == signed_in_as(client)
    assert signed_in_as(client).is_guest


def test_a_visit_on_a_new_day_starts_the_year_again(as_guest, guest):
    assert settings.SESSION_COOKIE_NAME not in as_guest.get("/clubs/").cookies
    session = as_guest.session
    session["seen_on"] = "2001-01-01"
    session.save()
    Manager.objects.update(last_seen=timezone.now() - timedelta(days=300))
    assert settings.SESSION_COOKIE_NAME in as_guest.get("/clubs/").cookies
    assert Manager.objects.get().last_seen > timezone.now() - timedelta(days=1)


def test_new_guests_from_one_address_are_limited(monkeypatch):
    monkeypatch.setattr(throttle, "NEW_MANAGERS", replace(throttle.NEW_MANAGERS, times=1))
    act(browser_of(None))
    assertContains(act(browser_of(None), "Otterwick"), "too many new managers", status_code=429)
    assert (Manager.objects.count(), Club.objects.count()) == (1, 1)


def test_nobody_can_sign_in_as_a_guest(client, guest):
    assert sign_in(client, guest.username, guest.password).status_code == 200
    assert signed_in_as(client) is None


def test_a_guest_who_signs_up_keeps_clubs_and_matches(as_guest, guest):
    act(as_guest)
    match = make_match(guest)
    sign_up(as_guest, "Bea")
    bea = signed_in_as(as_guest)
    assert (bea.display_name, bea.is_guest) == ("Bea", False)
    assert (bea.clubs.get().name, bea.seats.get().match) == ("Larkmere", match)


def test_a_refused_sign_up_leaves_the_guest_as_they_were(as_guest, guest):
    assertContains(sign_up(as_guest, "Bea", "short"), "too short")
    assert signed_in_as(as_guest).display_name == guest.display_name


@pytest.mark.parametrize("page", ["/accounts/sign-in/", "/admin/login/"])
def test_a_guest_who_signs_in_keeps_clubs_and_matches(as_guest, guest, ada, page):
    Manager.objects.filter(pk=ada.pk).update(is_staff=True)
    act(as_guest)
    match = make_match(guest)
    as_guest.post(page, {"username": "Ada", "password": PASSWORD})
    assert Manager.objects.get() == signed_in_as(as_guest) == ada
    assert (ada.clubs.get().name, ada.seats.get().match) == ("Larkmere", match)


def test_signing_in_as_ones_own_rival_does_not_take_both_seats(as_guest, guest, ada):
    match = make_match(ada, guest)
    sign_in(as_guest, "Ada")
    assert signed_in_as(as_guest) == ada
    assert [seat.manager for seat in match.seats.all()] == [ada, None]


def test_one_account_signing_in_after_another_takes_nothing_of_theirs(as_ada, ada):
    act(as_ada)
    bea = Manager.objects.create_user("Bea", password=PASSWORD)
    sign_in(as_ada, "Bea")
    assert signed_in_as(as_ada) == bea
    assert Club.objects.get().owner == ada


def test_a_weak_password_is_faulted_where_it_was_first_typed(client):
    assert list(sign_up(client, "Bea", "password123").context["form"].errors) == ["password1"]


@pytest.mark.parametrize(
    "change", [lambda bea: bea.set_password("garryowen-1884"), Manager.set_unusable_password]
)
def test_a_guests_other_device_is_signed_out_by_a_new_password_and_not_by_signing_up(as_guest, guest, change):
    other_device = browser_of(guest)
    socket = SignIn.of({"user": guest, "session": other_device.session})
    sign_up(as_guest, "Bea")
    bea = signed_in_as(other_device)
    assert (bea.display_name, ended([socket])) == ("Bea", set())
    change(bea)
    bea.save(update_fields=["password"])
    assert (ended([socket]), signed_in_as(other_device)) == ({socket}, None)
