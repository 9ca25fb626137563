"""Using a match page as a manager does."""

from playwright.sync_api import expect

from tests.matches.helpers import both_call

CALLS = "button[name=call]"
FIRST_CALL = ".calls > button:first-child"
# A press from outside takes a tenth of a second, so most turns of a match are clicked from inside the page.
PLAY_ON = """() => void setInterval(() => {
    const calls = document.querySelectorAll("[data-phase=calling] button[name=call]:enabled");
    calls[document.querySelector("[name=turn]")?.value % calls.length]?.click();
}, 10)"""


def home_attacks(state):
    """Early on, in midfield, with a full side on its feet: every kind of call is on offer."""
    early = state.period == 1 and state.seconds_left > 120
    return (
        early
        and both_call(state)
        and state.attacking == 0
        and 20 < state.y < 50
        and len(state.attack.free()) == 7
    )


def enter(page, match):
    page.goto(match.get_absolute_url())
    expect(page.locator("#connection")).to_have_text("Connected")
    return page


def stop_clock(page):
    """From here the page's timers and animations move only by `page.clock.run_for`."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    return page


def choose_auto(page, name):
    page.get_by_role("button", name="Auto").click()
    page.get_by_role("button", name=name).click()


def leave_it(page):
    choose_auto(page, "Leave it to the player")


def make_call(page, code):
    """From under More, if it is not in view."""
    button = page.locator(f"{CALLS}[value='{code}']")
    if button.is_hidden():
        page.get_by_role("button", name="More", exact=True).click()
    button.click()


def turn_on(page):
    """None once the match is over."""
    turn = page.evaluate("document.querySelector('[name=turn]')?.value")
    return turn and int(turn)


def wait_past(page, turn):
    page.wait_for_function("turn => document.querySelector('[name=turn]')?.value != turn", arg=turn)


def wait_for_call(page):
    """Against the computer. Returns the turn to call for, or None at the end."""
    page.wait_for_selector(f"[data-phase=calling] {FIRST_CALL}:enabled, .result")
    return turn_on(page)


def score_of(match):
    match.refresh_from_db()
    return f"{match.home_score}–{match.away_score}"


def check_the_dice(page):
    page.get_by_text("Were the dice fair?").click()
    page.get_by_role("button", name="Check the dice").click()
