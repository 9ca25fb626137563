import re

from playwright.sync_api import expect

from rugby.matches.models import Match
from tests.matches.helpers import both_call, make_match
from tests.matches.presentation.browser.playing import (
    CALLS,
    PLAY_ON,
    enter,
    score_of,
    turn_on,
    wait_for_call,
    wait_past,
)
from tests.support.browsers import PHONE

MATCH_ADDRESS = re.compile(r"/matches/\w+/$")
FIGURES_CUT_OFF = """[...document.querySelectorAll(".calls :is(span, small)")]
    .filter((figures) => figures.scrollWidth > figures.clientWidth + 1)
    .map((figures) => figures.textContent)"""


def test_two_managers_and_a_spectator_go_from_the_home_page_to_full_time(new_page):
    # Most of this test's time goes on painting, so the windows are small.
    pages = home, away, fan = [new_page(viewport={"width": 360, "height": 640}) for _ in range(3)]
    home.goto("/")
    home.get_by_label("Full").check()
    home.get_by_role("button", name="Play a friend").click()
    expect(home.get_by_label("The invitation")).to_have_value(home.url)
    away.goto(home.url)
    away.get_by_role("button", name="Accept").click()
    expect(home).to_have_url(MATCH_ADDRESS)
    expect(away).to_have_url(home.url)
    match = Match.objects.get()
    fan.goto("/")
    fan.locator(f"a[href='{match.get_absolute_url()}']").first.click()
    expect(home.locator("#presence")).to_have_text("1 watching")
    expect(fan.locator(CALLS)).to_have_count(0)

    for turn in range(1, 4):
        for manager in (home, away):
            manager.wait_for_selector(f"[data-phase=waiting], {CALLS}:enabled")
            if manager.locator(CALLS).count():
                manager.locator(CALLS).first.click()
        for manager in (home, away):
            wait_past(manager, turn)
    for manager in (home, away):
        manager.evaluate(PLAY_ON)
    while turn := turn_on(home):
        wait_past(home, turn)

    for page in pages:
        expect(page.get_by_text("Full time")).to_be_visible()
        expect(page.locator("#score")).to_have_text(score_of(match))
        expect(page.locator("#story > li")).to_have_count(match.turn)
        expect(page.get_by_role("heading", name="Player of the match")).to_be_visible()

    home.get_by_role("button", name="Rematch").click()
    expect(away.get_by_text("wants another go")).to_be_visible()
    away.get_by_role("button", name="Rematch").click()
    for manager in (home, away):
        expect(manager.locator("#call-panel")).to_have_attribute("data-moment", "kick-off")
    expect(fan.get_by_role("link", name="Watch the rematch")).to_be_visible()


def late_on(state):
    return both_call(state) and state.period == 2 and state.seconds_left <= 75


def test_a_match_on_a_phone_by_touch(new_manager, new_page):
    ann = new_manager("ann")
    match = make_match(ann, until=late_on, seed="phone")
    page = enter(new_page(ann, **PHONE | {"viewport": {"width": 360, "height": 640}}), match)

    while turn := wait_for_call(page):
        for part in ("#score", "#pitch", "#call-panel"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, 360]
        assert page.evaluate(FIGURES_CUT_OFF) == []
        page.locator(CALLS).first.tap()
        wait_past(page, turn)

    expect(page.get_by_text("Full time")).to_be_in_viewport()
    expect(page.locator(".report")).to_be_visible()
    expect(page.locator("#score")).to_have_text(score_of(match))
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_match_by_keyboard_alone(new_manager, new_page):
    ann = new_manager("ann")
    match = make_match(ann, until=late_on, seed="keyboard")
    page = enter(new_page(ann), match)
    wait_for_call(page)
    while page.evaluate("document.activeElement.name") != "call":
        page.keyboard.press("Tab")
    expect(page.locator("#sketch > *").first).to_be_attached()

    while turn := wait_for_call(page):
        expect(page.locator(f"{CALLS}:focus")).to_be_visible()
        expect(page).to_have_title(re.compile("Your call"))
        page.keyboard.press(("Enter", "2", "l")[turn % 3])
        wait_past(page, turn)
        expect(page.locator("#announcer")).to_contain_text(re.compile(r"\w+ \d+, \w+ \d+\."))

    expect(page.locator("#call-panel")).to_be_focused()
    expect(page.locator("#announcer")).to_contain_text(re.compile("final whistle|It's (all )?over"))
    # It is disabled for a moment after the last call, against a double press, and Tab would pass it by.
    expect(page.get_by_role("button", name="Rematch")).to_be_enabled()
    for name in ("Watch the tries again", "Rematch"):
        page.keyboard.press("Tab")
        expect(page.get_by_role("button", name=name)).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#score")).to_have_text("0–0")
