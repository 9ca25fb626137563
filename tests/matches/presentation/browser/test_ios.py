"""What iOS does differently, acted out in Chromium."""

from playwright.sync_api import expect

from tests.matches.helpers import call, read
from tests.matches.presentation.browser.playing import (
    FIRST_CALL,
    enter,
    stop_clock,
    turn_on,
    wait_past,
)
from tests.support.browsers import PHONE

# Sound runs only after `resume()` has been called during a gesture.
SOUND_NEEDS_A_GESTURE = """
    window.notes = 0;
    window.AudioContext = class extends AudioContext {
        state = "suspended";
        resume() {
            if (["click", "touchend"].includes(window.event?.type)) this.state = "running";
            return this.state === "running" ? Promise.resolve() : new Promise(() => {});
        }
    };
    OscillatorNode.prototype.start = () => notes++;
    OscillatorNode.prototype.stop = () => {};
"""


def test_a_long_press_shows_a_team_mate_and_a_tap_wakes_the_sound(duel, new_page):
    page = new_page(duel.ann, **PHONE)
    page.add_init_script(SOUND_NEEDS_A_GESTURE)
    enter(stop_clock(page), duel.match)
    mate = page.locator(".receiver").first
    box = mate.bounding_box()
    spot = {"clientX": box["x"] + box["width"] / 2, "clientY": box["y"] + box["height"] / 2}
    mate.dispatch_event("pointerdown", spot | {"pointerType": "touch"})
    page.clock.run_for(600)
    for lifting in ("pointerup", "click"):
        mate.dispatch_event(lifting, spot)
    expect(page.get_by_role("dialog")).to_contain_text("Fatigue")
    expect(page.locator("[name=call][aria-pressed=true]")).to_have_count(0)
    assert read(duel.match).seats[0].call == ""

    page.get_by_role("button", name="Close").tap()
    expect(page.locator(FIRST_CALL)).to_be_disabled()
    page.clock.run_for(500)
    turn = turn_on(page)
    call(duel.match, duel.bob)
    call(duel.match, duel.ann)
    wait_past(page, turn)
    assert page.evaluate("notes") == 2
