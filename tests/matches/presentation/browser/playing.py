"""Using a match page as a manager does."""

from playwright.sync_api import expect

from tests.matches.helpers import both_call

CALLS = "button[name=call]"
LEAVE = f"{CALLS}[value=leave]"


def home_attacks(state):
    return both_call(state) and state.attacking == 0 and state.period == 1 and state.seconds_left > 120


def enter(page, match):
    page.goto(match.get_absolute_url())
    expect(page.locator("#connection")).to_have_text("Connected")
    return page


def turn_on(page):
    """None once the match is over."""
    turn = page.evaluate("document.querySelector('[name=turn]')?.value")
    return turn and int(turn)


def wait_past(page, turn):
    page.wait_for_function("turn => document.querySelector('[name=turn]')?.value != turn", arg=turn)


def wait_for_call(page):
    """Against the computer. Returns the turn to call for, or None at the end."""
    page.wait_for_selector(f"[data-phase=calling] {LEAVE}:enabled, .result")
    return turn_on(page)


def score_of(match):
    match.refresh_from_db()
    return f"{match.home_score}–{match.away_score}"
