"""Double taps, the Back button and a second tab, in Chromium."""

import pytest
from playwright.sync_api import expect

from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from rugby.guards.duplicate_forms import responses
from rugby.matches.models import Match
from tests.accounts.helpers import PASSWORD
from tests.guards.test_duplicate_forms import let_pass


def double_tap(page, name):
    """On a slow line, so that the page is still there for the second tap and the first is hung up on."""
    button = page.get_by_role("button", name=name, exact=True)
    line, sent = page.context.new_cdp_session(page), []
    page.on("request", lambda request: request.method == "POST" and sent.append(request))
    speed = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    line.send("Network.enable")
    line.send("Network.emulateNetworkConditions", speed | {"latency": 1000})
    with page.expect_event("framenavigated"):
        button.evaluate("(button) => { button.click(); setTimeout(() => button.click(), 180); }")
    line.send("Network.emulateNetworkConditions", speed | {"latency": 0})
    assert len(sent) == 2


def test_a_first_visitor_taps_everything_twice(new_page):
    page = new_page()
    page.goto("/clubs/new/")
    double_tap(page, "Create the club")
    club = Club.objects.get(owner=Manager.objects.get())
    page.get_by_role("link", name="Edit the squad").click()
    double_tap(page, "Add a player")
    expect(page.get_by_label("Number")).to_have_value("13")
    assert club.players.count() == 13

    page.goto("/accounts/sign-up/")
    page.get_by_label("Username").fill("Ann")
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    double_tap(page, "Sign up")
    expect(page.get_by_role("status").first).to_contain_text("Welcome, Ann")
    assert Manager.objects.get().clubs.get() == club


@pytest.mark.parametrize("scripts", [True, False])
def test_back_and_another_tab_each_start_another_match(new_page, scripts):
    page = new_page(java_script_enabled=scripts)
    other_tab = page.context.new_page()
    other_tab.goto("/")
    page.goto("/")

    def play(tab):
        tab.get_by_role("button", name="Play the computer").click()
        tab.wait_for_url("**/matches/*/")
        return tab.url

    matches = {play(page), play(other_tab)}
    page.go_back()
    if not scripts:
        let_pass(responses.DOUBLE_TAP)
    matches.add(play(page))
    assert (len(matches), Match.objects.count(), Manager.objects.count()) == (3, 3, 1)
