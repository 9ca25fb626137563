"""A league's round in all three ways, on a real server with its worker."""

from datetime import timedelta
from zoneinfo import ZoneInfo

from django.utils import timezone
from playwright.sync_api import expect

from rugby.competitions import entries
from rugby.competitions.models import Competition, Fixture
from tests.competitions.evenings import accounts, fresh
from tests.competitions.seasons import due, instruct, managers_of, season
from tests.matches.helpers import both_call, finish, play_until
from tests.matches.presentation.browser.playing import CALLS, wait_past
from tests.support import browsers
from tests.test_accessibility import faults

ZONE = "Pacific/Auckland"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def play_to_the_end(fixture, *pages):
    """The managers call one turn, and their players do the rest."""
    for page in pages:
        page.wait_for_url("**/matches/*/")
    match = play_until(fresh(fixture).match, both_call)
    for page in pages:
        page.wait_for_selector(f"[name=turn][value='{match.turn}']", state="attached")
        page.locator(f"[data-phase=calling] {CALLS}:enabled:visible").first.tap()
    wait_past(pages[0], match.turn)
    finish(match)
    for page in pages:
        page.get_by_role("link", name="Back to Winter League").click()
        expect(page.get_by_text("You have played this round")).to_be_visible()


def test_a_round_is_played_live_alone_and_by_the_plans(server, new_page):
    boss = new_page(timezone_id=ZONE)
    boss.on("dialog", lambda dialog: dialog.accept())
    boss.goto("/competitions/")
    boss.get_by_role("link", name="Start a league").click()
    boss.get_by_label("Name").fill("Winter League")
    boss.get_by_text("More options").click()
    boss.get_by_label("Length of match").select_option("short")
    found = faults(boss)
    button(boss, "Start a league").click()
    expect(button(boss, "Start now")).to_be_visible()
    league = Competition.objects.get()
    for manager in accounts(*"ABCDEF"):
        entries.join(league.pk, manager)
    button(boss, "Start now").click()
    expect(boss.get_by_role("heading", name="Round 1 of 10")).to_be_visible()
    live, alone, by_plans = due(league)
    instruct(by_plans.home, stored_plan={"width": "wide"})

    # Live: one presses, and the other's open page asks them to kick off.
    one, other = (new_page(each, **browsers.PHONE) for each in managers_of(live))
    for page in (one, other):
        page.goto("/")
        expect(page.locator(".next-up")).to_contain_text("Round 1")
        page.get_by_role("link", name="Continue").tap()
    button(one, "Play live").tap()
    expect(other.locator(".next-step [data-presence]")).to_have_text("Here")
    button(other, "Kick off").tap()
    play_to_the_end(live, one, other)

    # Alone: the visitors set their plan and allow it at once.
    for page, manager in zip((one, other), managers_of(alone), strict=True):
        browsers.sign_in(page, manager, server)
        page.goto(league.get_absolute_url())
    expect(button(one, "Play their game plan")).to_have_count(0)
    other.get_by_role("link", name="Change your plan").tap()
    other.get_by_label("Out wide Beats").check()
    other.get_by_label("at any time").check()
    found += faults(other)
    button(other, "Save").tap()
    expect(button(one, "Play their game plan")).to_be_visible()
    found += faults(one)
    button(one, "Play their game plan").tap()
    expect(other.get_by_text("has kicked off against your game plan")).to_be_visible()
    play_to_the_end(alone, one)

    # By the plans: the organiser moves the deadline, in their own time, and then brings it to now.
    tomorrow = (timezone.now() + timedelta(days=1)).astimezone(ZoneInfo(ZONE))
    boss.get_by_text("Organise: the deadline").click()
    boss.get_by_label("Move this round’s deadline").fill(f"{tomorrow:%Y-%m-%d}T20:30")
    button(boss, "Move the deadline").click()
    expect(boss.locator(".round-card time").first).to_contain_text("20:30")
    assert f"{season(league).deadline.astimezone(ZoneInfo(ZONE)):%H:%M}" == "20:30"
    boss.get_by_text("Organise: the deadline").click()
    found += faults(boss)
    button(boss, "End the round now").click()
    expect(one.locator(".next-step")).to_contain_text("Your fixture")
    expect(one.locator(".standings td:nth-child(3)")).to_have_text(["1"] * 6)

    played = [fresh(fixture) for fixture in (live, alone, by_plans)]
    assert {(each.stage, each.match.ending) for each in played} == {(Fixture.Stage.PLAYED, "full-time")}
    assert [(each.match.simulated, each.match.pace) for each in played] == [
        (False, 30),
        (False, None),
        (True, None),
    ]
    one.get_by_role("link", name="All fixtures and results").tap()
    expect(one.get_by_role("heading", name="Fixtures and results")).to_be_visible()
    found += faults(one)
    one.get_by_role("link", name=f"Report : {by_plans}").tap()
    expect(one.locator("#score")).to_have_text(f"{played[2].home_points}–{played[2].away_points}")
    assert not found, "\n".join(found)
