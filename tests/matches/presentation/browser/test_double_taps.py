"""The page's clock is stopped, so the gap between two taps doesn't depend on how busy the machine is."""

from playwright.sync_api import expect

from rugby.engine.legal import legal_calls
from rugby.engine.team import Side
from tests.matches.helpers import both_call, call, call_so_that, read
from tests.matches.presentation.browser.playing import (
    CALLS,
    FIRST_CALL,
    enter,
    stop_clock,
    turn_on,
    wait_past,
)
from tests.support.browsers import PHONE
from tests.support.programs import wait_until

BETWEEN_TAPS_MS = 200
A_MOMENT_MS = 500


def middle_of(element):
    element.scroll_into_view_if_needed()
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def home_can_pass(state):
    return both_call(state) and any(each.code.startswith("pass:") for each in legal_calls(state, Side.HOME))


def answer_so_that_ann_calls_again(duel):
    wait_until(lambda: read(duel.match).seats[0].call, "Ann's call")
    call_so_that(duel.match, duel.bob, "leave", both_call)


def tap_again(page, spot):
    page.clock.run_for(BETWEEN_TAPS_MS)
    page.touchscreen.tap(*spot)


def let_it_settle(page, match):
    """Returns Ann's call, once the server has read all that the page sent before a last order."""
    page.clock.run_for(A_MOMENT_MS)
    return call_once_settled(page, match)


def call_once_settled(page, match):
    page.get_by_role("tab", name="Bench").tap()
    page.get_by_label("Go to ground").check()
    expect(page.locator("#status")).to_have_attribute("data-contact", "go-to-ground")
    return read(match).seats[0].call


def test_with_reduced_motion_a_second_tap_does_not_make_the_next_call(duel, new_page):
    page = enter(stop_clock(new_page(duel.ann, **PHONE)), duel.match)
    turn, spot = turn_on(page), middle_of(page.locator(FIRST_CALL))
    page.touchscreen.tap(*spot)
    answer_so_that_ann_calls_again(duel)
    wait_past(page, turn)
    expect(page.locator(FIRST_CALL)).to_be_disabled()
    tap_again(page, spot)
    page.keyboard.press("1")

    assert let_it_settle(page, duel.match) == ""
    assert read(duel.match).match.turn == turn + 1
    page.clock.run_for(A_MOMENT_MS)
    expect(page.locator(FIRST_CALL)).to_be_enabled()


def test_a_next_turn_that_is_slow_to_appear_takes_no_second_tap_either(duel, new_page):
    page = enter(stop_clock(new_page(duel.ann, **PHONE)), duel.match)
    turn, spot = turn_on(page), middle_of(page.locator(FIRST_CALL))
    page.touchscreen.tap(*spot)
    page.clock.run_for(A_MOMENT_MS)
    call(duel.match, duel.bob)
    wait_past(page, turn)
    tap_again(page, spot)
    assert let_it_settle(page, duel.match) == ""


def test_a_tap_that_a_busy_page_handles_late_counts_from_when_it_was_made(duel, new_page):
    page = enter(new_page(duel.ann, **PHONE), duel.match)
    turn, devtools = turn_on(page), page.context.new_cdp_session(page)
    first_tap_at = page.evaluate("(performance.timeOrigin + performance.now()) / 1000")
    page.locator(FIRST_CALL).tap()
    answer_so_that_ann_calls_again(duel)
    wait_past(page, turn)
    expect(page.locator(FIRST_CALL)).to_be_enabled()
    x, y = middle_of(page.locator(FIRST_CALL))
    for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
        event = {"type": kind, "touchPoints": points, "timestamp": first_tap_at + BETWEEN_TAPS_MS / 1000}
        devtools.send("Input.dispatchTouchEvent", event)
    assert call_once_settled(page, duel.match) == ""


def test_a_second_tap_neither_skips_a_turn_nor_passes_after_skipping_it(duel, new_page):
    page = enter(stop_clock(new_page(duel.ann, **PHONE, reduced_motion="no-preference")), duel.match)
    turn, spot = turn_on(page), middle_of(page.locator(".receiver").first)
    page.touchscreen.tap(*spot)
    wait_until(lambda: read(duel.match).seats[0].call, "Ann's pass")
    call_so_that(duel.match, duel.bob, "hold", home_can_pass)  # so Ann has another pass to make by mistake
    expect(page.locator("#skip")).to_be_visible()
    tap_again(page, spot)
    expect(page.locator("#skip")).to_be_visible()

    page.clock.run_for(A_MOMENT_MS)
    page.touchscreen.tap(*spot)
    wait_past(page, turn)
    expect(page.locator(f"{CALLS}:enabled")).to_have_count(0)
    mate = page.locator(f"{CALLS}[value^='pass:']").first.get_attribute("value").removeprefix("pass:")
    tap_again(page, middle_of(page.locator(f"#pitch [data-player='{mate}']")))
    assert let_it_settle(page, duel.match) == ""
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_second_tap_books_or_cancels_no_other_replacement_and_shuts_no_sheet(duel, new_page):
    page = enter(stop_clock(new_page(duel.ann, **PHONE)), duel.match)
    page.get_by_role("tab", name="Bench").tap()
    replace, booked = page.get_by_role("button", name="Replace at"), page.locator("#changes li")
    spot = middle_of(replace)
    page.touchscreen.tap(*spot)
    expect(booked).to_have_count(1)
    tap_again(page, spot)
    # However late the second tap comes, there is nobody for it to book.
    page.clock.run_for(A_MOMENT_MS)
    replace.tap()
    expect(page.get_by_label("Take off")).to_have_value("")

    page.get_by_label("Take off").select_option("6")
    page.get_by_label("Bring on").select_option("11")
    replace.tap()
    expect(booked.last).to_have_attribute("data-off", "6")
    expect(booked).to_have_count(2)
    page.clock.run_for(A_MOMENT_MS)
    spot = middle_of(page.get_by_role("button", name="Cancel").first)
    page.touchscreen.tap(*spot)
    expect(booked).to_have_count(1)
    tap_again(page, spot)
    let_it_settle(page, duel.match)
    assert [(change.off, change.on) for change in read(duel.match).orders(0).replacements] == [(6, 11)]

    page.get_by_role("button", name="Odds").tap()
    expect(page.get_by_role("dialog")).to_be_visible()
    tap_again(page, (2, 2))
    expect(page.get_by_role("dialog")).to_be_visible()
    page.clock.run_for(A_MOMENT_MS)
    page.touchscreen.tap(2, 2)
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.locator(FIRST_CALL)).to_be_disabled()
