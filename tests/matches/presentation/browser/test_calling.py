import re

from django.utils import timezone
from playwright.sync_api import expect

from rugby.engine.pitch.picture import Picture
from rugby.engine.team import Side
from rugby.matches.models import Match, Seat
from rugby.matches.presentation.call_panel.rivals_calls import calls_made
from rugby.matches.presentation.pitch.animation import picture
from rugby.matches.presentation.words.calls import kind_name
from tests.matches.helpers import both_call, call, play_until, read
from tests.matches.presentation.browser.playing import (
    CALLS,
    FIRST_CALL,
    enter,
    leave_it,
    make_call,
    stop_clock,
    turn_on,
    wait_past,
)
from tests.support.browsers import PHONE
from tests.support.programs import wait_until


def test_a_call_is_secret_can_be_changed_and_survives_a_reload(duel):
    ann, bob = duel.sit(duel.ann), duel.sit(duel.bob)
    expect(ann.locator("#countdown")).to_have_text(re.compile(r"^\d+ s$"))
    where = bob.locator(FIRST_CALL).bounding_box()
    make_call(ann, "run-space")
    expect(bob.locator("#marks .side-0")).to_have_text("Ready")
    make_call(ann, "run-through")
    expect(ann.locator("#status")).to_have_attribute("data-pending", "run-through")
    ann.reload()
    expect(ann.locator("[aria-pressed=true][name=call]")).to_have_attribute("value", "run-through")

    ann.get_by_role("button", name="Send a message").click()
    ann.get_by_role("button", name="Good luck").click()
    expect(bob.locator("#said")).to_have_text("ann: Good luck")
    assert bob.locator(FIRST_CALL).bounding_box() == where
    bob.get_by_role("tab", name="Match").click()
    bob.get_by_label("Show managers’ messages").uncheck()
    expect(bob.locator("#said")).to_have_css("display", "none")

    turn = turn_on(bob)
    bob.click("[value=blitz]")
    wait_past(bob, turn)
    expect(ann.locator("#story header").first).to_contain_text("Carry Run throughBlitz")
    expect(ann.locator("#story header .won").first).to_contain_text("Carry")
    expect(ann.locator("#ticker-lead")).to_contain_text(re.compile("Carry v Blitz|read the defence"))

    ann.locator("#story summary").first.click()
    expect(ann.locator("#story .rolls")).to_contain_text(re.compile(r"drew \d+ of \d+"))


def test_tapping_a_team_mate_passes_and_tapping_a_rival_shows_who_it_is(duel):
    page = duel.sit(duel.ann, **PHONE)
    expect(page.locator("#hints")).to_contain_text("You both call in secret", use_inner_text=True)
    page.get_by_role("button", name="No more hints").tap()
    expect(page.locator("#hints")).to_be_hidden()

    page.locator("#pitch .side-1 .player:not(.absent, .tied-in)").first.tap()
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("Fatigue.*Footwork", re.DOTALL))
    page.get_by_role("button", name="Close").tap()

    # A long press draws the call, and doesn't make it.
    button = page.locator(".calls > [data-icon=wide]").first
    button.dispatch_event("pointerdown", {"pointerType": "touch"})
    expect(page.locator("#ticker-lead")).to_contain_text("Wide")
    button.dispatch_event("click")
    expect(page.locator("#sketch .heavy")).not_to_have_count(0)
    expect(button).to_have_attribute("aria-pressed", "false")

    mate = page.locator(".receiver").first
    mate.tap()
    expect(page.locator("#status")).to_have_attribute(
        "data-pending", f"pass:{mate.get_attribute('data-player')}"
    )
    make_call(page, "kick-long")
    expect(page.locator("#status")).to_have_attribute("data-pending", "kick-long")

    page.get_by_role("button", name="Odds").tap()
    expect(page.locator(".why")).to_contain_text("The kick")
    page.set_viewport_size({"width": 320, "height": 568})
    expect(page.get_by_role("columnheader", name="Risk")).to_be_in_viewport(ratio=0.99)


def test_only_calls_in_view_are_enabled_and_a_setting_hides_the_percentages(duel):
    page = duel.sit(duel.ann, **PHONE)
    expect(page.locator(f"{CALLS}:enabled")).to_have_count(page.locator(f"{CALLS}:visible").count())
    assert 3 <= page.locator(f"{CALLS}:visible").count() <= 4
    assert 5 <= page.locator("#match").inner_text().split("Commentary")[0].count("%") <= 8

    page.get_by_role("tab", name="Match").tap()
    page.get_by_label("Show percentages").uncheck()
    for tab in ("Commentary", "Stats"):
        page.get_by_role("tab", name=tab).tap()
        assert "%" not in page.locator("#match").inner_text()


def test_a_hint_teaches_the_answer_to_the_rivals_last_call(duel):
    def defences(state):
        return calls_made(state, Side.AWAY, attacking=False)

    play_until(
        duel.match, lambda state: both_call(state) and state.attacking is Side.HOME and defences(state)
    )
    latest, page = defences(read(duel.match).state)[-1], duel.sit(duel.ann)
    expect(page.locator("#hints p:visible")).to_have_id("hint-attack")
    page.locator(FIRST_CALL).click()
    expect(page.locator("#status")).not_to_have_attribute("data-pending", "")
    page.reload()
    expect(page.locator(".recent i").last).to_have_attribute("data-icon", latest)
    expect(page.locator("#hints p:visible")).to_contain_text(f"beats {kind_name(latest)}.")


def test_a_turn_plays_out_before_it_is_given_away_and_can_be_skipped(duel, new_page):
    page = enter(stop_clock(new_page(duel.ann, reduced_motion="no-preference")), duel.match)
    turn = turn_on(page)
    make_call(page, "run-space")
    call(duel.match, duel.bob, "hold")

    expect(page.locator("#reveal")).to_have_text("Carry Run into spaceHoldHold beats Carry")
    expect(page.locator("#ticker-lead")).to_have_text("Carry v Hold")
    expect(page.locator(f"{CALLS}:enabled")).to_have_count(0)
    expect(page.locator("#story > li")).to_have_count(turn)
    page.get_by_role("button", name="Skip").click()
    expect(page.locator("#story > li")).to_have_count(turn + 1)
    assert turn_on(page) == turn + 1
    expect(page.locator("#call-panel:focus-within")).to_be_visible()


def test_skipping_while_the_ball_is_in_the_air_draws_no_stale_call(duel, new_page):
    page = enter(stop_clock(new_page(duel.bob, reduced_motion="no-preference")), duel.match)
    turn = turn_on(page)
    page.click("[value=drift]")
    call(duel.match, duel.ann, "kick-long")
    expect(page.locator("#reveal")).to_contain_text("Kick long")
    page.clock.run_for(1800)
    assert page.evaluate("import('/static/matches/pitch.js').then(({ scene }) => scene.ball.flying)")
    page.keyboard.press("Escape")
    expect(page.locator("#story > li")).to_have_count(turn + 1)
    expect(page.locator("#sketch > *")).to_have_count(0)


def test_no_call_is_drawn_between_one_turns_picture_and_the_next(duel):
    page = duel.sit(duel.bob)
    turn = turn_on(page)
    page.click("[value=drift]")
    expect(page.locator("#status")).to_have_attribute("data-pending", "drift")
    # As when the next turn's line has replacements in it, whom this turn's picture lacks.
    page.evaluate("""async () => {
        const { src } = document.querySelector("script[src*='matches/match']");
        const { shown } = await import(new URL("pitch.js", src));
        document.addEventListener("match:swapping", () => shown.players.clear(), { capture: true });
    }""")
    call(duel.match, duel.ann, "run-through")
    wait_past(page, turn)
    assert page.errors == []


def test_orders_are_given_from_the_bench(duel):
    page = duel.sit(duel.ann)
    page.keyboard.press("b")
    page.get_by_label("Offload").check()
    page.get_by_label("Take off").select_option("6")
    page.get_by_label("Bring on").select_option("11")
    page.get_by_role("button", name="Replace at").click()
    expect(page.locator("#changes li")).to_have_count(1)
    orders = read(duel.match).orders(0)
    assert (orders.contact, orders.replacements[0].off, orders.replacements[0].on) == ("offload", 6, 11)
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#changes li")).to_have_count(0)


def test_a_manager_may_hand_over_or_claim_when_the_rival_stops_calling(duel):
    page = duel.sit(duel.ann)
    expect(page.locator(".side-1 .offline")).to_be_visible()
    expect(page.get_by_text("Thinking…")).to_be_hidden()
    leave_it(page)
    wait_until(lambda: read(duel.match).seats[0].call)
    Seat.objects.filter(side=1).update(misses=2)
    Match.objects.update(deadline=timezone.now())

    page.get_by_role("button", name="Let the computer take over").click()
    expect(page.locator("#marks .side-1")).to_have_text("Computer")
    page.get_by_role("button", name="Claim the match").click()
    expect(page.locator("#call-panel")).to_contain_text("ann claimed the match")


def test_conceding_asks_first(duel):
    page = duel.sit(duel.ann)
    page.get_by_role("tab", name="Match").click()
    answers = iter(["dismiss", "accept"])
    page.on("dialog", lambda dialog: getattr(dialog, next(answers))())
    page.get_by_role("button", name="Concede").click()
    leave_it(page)
    expect(page.locator("#status")).to_have_attribute("data-pending", "leave")
    page.get_by_role("button", name="Concede").click()
    expect(page.locator("#call-panel")).to_contain_text("ann conceded.")


def test_a_phone_that_was_scrolled_down_is_shown_the_result(duel):
    page = duel.sit(duel.ann, **PHONE)
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("tab", name="Match").tap()
    page.get_by_role("button", name="Concede").tap()
    expect(page.locator("#report .report")).to_be_visible()
    expect(page.locator("#score")).to_be_in_viewport()
    expect(page.get_by_role("heading", name="Full time")).to_be_in_viewport()


def test_a_ruck_on_the_touchline_is_drawn_on_the_pitch(duel):
    ruck = picture(Picture((50, 1), 0, tuple((player, 50, 1, True) for player in (0, 1, 2, 12, 13, 14))))
    across = duel.sit().evaluate(
        """async ruck => {
            const { unpack } = await import("/static/matches/positions.js");
            return [...unpack(ruck).players.values()].map(({ y }) => y);
        }""",
        ruck,
    )
    assert len(across) == 6
    assert min(across) >= 0
