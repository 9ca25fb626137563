from datetime import timedelta

import pytest
from playwright.sync_api import expect

from rugby.accounts import device_link
from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from tests.accounts.helpers import PASSWORD, browser_of, signed_in_as
from tests.matches.helpers import both_call, make_match
from tests.support import browsers
from tests.support.programs import wait_until


def link_of(client):
    return client.get("/accounts/carry-on/", {"next": "/clubs/"}).context["link"]


def test_it_signs_another_device_in_once_and_only_on_a_press(client, as_guest, guest):
    link = link_of(as_guest)
    assert client.get(link).status_code == 200
    assert signed_in_as(client) is None
    assert client.post(link).url == "/clubs/"
    assert signed_in_as(client) == signed_in_as(as_guest) == guest
    assert browser_of(None).post(link).status_code == 404


def test_opening_ones_own_link_does_not_use_it_up(client, as_ada):
    link = link_of(as_ada)
    assert as_ada.get(link).url == "/clubs/"
    assert client.post(link).status_code == 302


def test_the_guest_on_the_other_device_brings_their_clubs(as_ada, ada, as_guest, guest):
    Club.objects.create(name="Larkmere", owner=guest)
    as_guest.post(link_of(as_ada))
    assert Club.objects.get().owner == ada


@pytest.mark.parametrize("cause", ["old", "altered", "new password", "suspended", "deleted"])
def test_a_dead_link_signs_nobody_in(client, as_ada, ada, monkeypatch, cause):
    link = link_of(as_ada)
    changes = {"new password": {"password": "!"}, "suspended": {"is_active": False}}
    if cause == "old":
        monkeypatch.setattr(device_link, "LIFETIME", timedelta(seconds=-1))
    elif cause == "altered":
        link = link.replace(f"/{ada.pk}:", f"/{Manager.objects.create_guest().pk}:")
    elif cause == "deleted":
        ada.delete()
    else:
        Manager.objects.update(**changes[cause])
    assert client.post(link).status_code == 404
    assert signed_in_as(client) is None


def test_it_brings_none_of_an_admins_rights(client, db):
    admin = Manager.objects.create_superuser("Root", password="a-long-password")
    club = Club.objects.create(name="Larkmere")
    client.post(link_of(browser_of(admin)))
    assert client.get("/admin/").url.startswith("/accounts/sign-in/")
    assert client.get(f"/clubs/{club.pk}/edit/").status_code == 403
    client.post("/accounts/sign-in/", {"username": "Root", "password": "a-long-password"})
    assert client.get("/admin/").status_code == 200


def test_a_guest_carries_a_match_on_from_a_phone(new_page):
    guest = Manager.objects.create_guest()
    with browsers.browser_paused():
        match = make_match(guest, Manager.objects.create_guest(), until=both_call)
    desk, phone = new_page(guest), new_page(**browsers.PHONE)
    desk.goto(match.get_absolute_url())
    desk.goto(desk.locator("a[href*='carry-on']").first.get_attribute("href"))
    phone.goto(desk.get_by_label("Your private link").input_value())
    phone.get_by_role("button", name=f"Carry on as {guest}").tap()
    expect(phone.locator("button[name=call]:enabled").first).to_be_visible()
    assert phone.url.endswith(match.get_absolute_url())


def test_signing_out_ends_a_link_and_a_later_one_works(client, as_ada, ada):
    other_device = browser_of(ada)
    link = link_of(as_ada)
    as_ada.post("/accounts/sign-out/")
    assert client.post(link).status_code == 404
    assert client.post(link_of(other_device)).status_code == 302


def test_signing_up_on_a_phone_leaves_the_desk_in_its_seat(new_page):
    guest = Manager.objects.create_guest()
    with browsers.browser_paused():
        match = make_match(guest, Manager.objects.create_guest(), until=both_call)
    desk, phone = new_page(guest), new_page(guest, **browsers.PHONE)
    sockets = []
    desk.on("websocket", lambda socket: sockets.append(socket))
    desk.goto(match.get_absolute_url())
    phone.goto("/accounts/sign-up/")
    phone.get_by_label("Username").fill("Bea")
    phone.get_by_label("Password", exact=True).fill(PASSWORD)
    phone.get_by_label("Password again").fill(PASSWORD)
    phone.get_by_role("button", name="Sign up").tap()
    expect(phone.get_by_text("Welcome, Bea")).to_be_visible()
    desk.locator("button[name=call]:enabled").first.click()
    wait_until(lambda: guest.seats.get().call)
    assert not any(socket.is_closed() for socket in sockets)
    desk.goto("/accounts/delete/")
    expect(desk.get_by_text("This deletes Bea")).to_contain_text("concedes every match")
