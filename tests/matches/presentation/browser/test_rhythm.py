"""A short match, its speed, the assistant, half-time and tired players."""

import re

from django.db import transaction
from playwright.sync_api import expect

from rugby.clubs.models import Club
from rugby.engine.events import KickedOff, Replaced
from rugby.engine.rules.edition import Length
from rugby.matches.models import Ending, Match, Terms
from rugby.matches.play import queries
from rugby.matches.play.locked_match import locked
from rugby.matches.play.state_cache import pack_and_cache
from tests.matches.helpers import both_call, make_match, play_until, read
from tests.matches.presentation.browser.playing import (
    choose_auto,
    enter,
    leave_it,
    stop_clock,
    turn_on,
    wait_for_call,
    wait_past,
)
from tests.support.browsers import PHONE
from tests.support.starter_clubs import add_starter_clubs
from tests.test_accessibility import faults

LINES_OF_TEXT = """cell => {
    const range = document.createRange();
    range.selectNodeContents(document.createTreeWalker(cell, NodeFilter.SHOW_TEXT).nextNode());
    return range.getClientRects().length;
}"""


def tire(match, *athletes):
    """The match no longer verifies, but no seed has to be found that tires these players."""
    with locked(match.pk) as held:
        state = held.state.copy()
        for athlete in (athlete for team in state.teams for athlete in team.athletes):
            athlete.fatigue, athlete.knocks = 85 * (athlete.id in athletes), 0
        held.match.packed_state = pack_and_cache(state)


def playing(match, side):
    return read(match).state.teams[side].playing()


def test_a_short_match_from_one_click_is_played_on_and_then_simulated(new_page):
    page = new_page(**PHONE)
    page.goto("/")
    page.get_by_label("Short").check()
    page.get_by_role("button", name="Play the computer").click()
    first = wait_for_call(page)
    match = Match.objects.get(length=Length.SHORT)
    play_on = page.get_by_role("button", name="Play on")
    page.get_by_role("button", name="Auto").tap()
    expect(play_on).to_be_in_viewport(ratio=1)

    play_on.dblclick()
    expect(page.locator("#status")).to_contain_text("Over to you")
    assert wait_for_call(page) > first
    assert not read(match).assisted
    expect(page.locator("#story > li")).to_have_count(turn_on(page))

    page.once("dialog", lambda dialog: dialog.accept())
    choose_auto(page, "Simulate the rest")
    expect(page.get_by_role("heading", name="Full time")).to_be_visible(timeout=60_000)
    expect(page.locator(".report")).to_be_visible()
    expect(page.get_by_role("button", name="Auto")).to_be_hidden()
    assert read(match).match.ending == Ending.FULL_TIME

    page.get_by_role("button", name="Again, but full length").click()
    page.wait_for_url(lambda url: match.pk not in url)
    assert Match.objects.get(rematch_of=match).length == Length.FULL


def test_the_speed_is_remembered_and_shortens_the_animation(server, new_manager, new_page):
    ann = new_manager("ann")
    match = make_match(ann, until=both_call)
    page = enter(new_page(ann, reduced_motion="no-preference"), match)
    page.get_by_role("tab", name="Match").click()
    page.get_by_label("Speed").select_option("4")
    turn = wait_for_call(enter(stop_clock(page), match))
    leave_it(page)
    expect(page.locator("#skip")).to_be_visible()
    # At normal speed the calls alone take 1.2 s to reveal.
    page.clock.run_for(500)
    expect(page.locator("#reveal")).to_be_empty()
    page.clock.run_for(2000)
    assert turn_on(page) > turn


def test_the_half_time_card_keeps_a_clubs_name_whole_on_the_smallest_phone(server, new_manager, new_page):
    add_starter_clubs()
    home, away = Club.objects.starters()[:2]
    for club, short_name in ((home, "Conjurors"), (away, "W" * 20)):
        Club.objects.filter(pk=club.pk).update(short_name=short_name)
    match = make_match(
        new_manager("ann"), terms=Terms(None, length=Length.SHORT), until=lambda s: s.half_time
    )
    page = enter(new_page(viewport={"width": 320, "height": 640}), match)
    lines = page.get_by_role("rowheader", name="Conjurors").evaluate(LINES_OF_TEXT)
    assert lines == 1
    assert page.locator("#half-time-card").evaluate("card => card.scrollWidth <= card.clientWidth")


def test_half_time_for_both_managers_and_a_spectator(server, new_manager, new_page):
    managers = new_manager("ann"), new_manager("bob")
    match = make_match(*managers, Terms(120, length=Length.SHORT), until=lambda state: state.half_time)
    kicks = read(match).state.attacking
    tired = playing(match, kicks.other)[:2]
    tire(match, *(athlete.id for athlete in tired))
    kicker, receiver, fan = (
        enter(new_page(who, **PHONE), match) for who in (managers[kicks], managers[kicks.other], None)
    )
    for page in (kicker, receiver, fan):
        expect(page.get_by_role("heading", name="Half-time")).to_be_in_viewport()
        expect(page.locator("#half-time-card")).to_contain_text("Metres run")
    expect(kicker.locator("#half-time-card")).to_contain_text("None of your players is tired")
    expect(fan.locator("#half-time-card")).to_contain_text(tired[0].player.name.split()[-1])
    expect(fan.locator("#half-time-card .favourites")).to_contain_text([re.compile(r"liked: .*\d of \d")] * 2)
    expect(fan.locator("#half-time-card button")).to_have_count(0)

    kept, undone = (receiver.locator(f"#change-{athlete.id}") for athlete in tired)
    for button, then in ((undone, "Undo"), (kept, "Undo"), (undone, "Bring on")):
        button.tap()
        expect(button).to_contain_text(then)
    assert faults(receiver) == []
    kicker.locator(".calls button").first.tap()
    expect(fan.locator("#marks")).to_contain_text("Ready")
    expect(fan.locator("#half-time-card")).to_be_visible()

    receiver.get_by_role("button", name="Second half").click()
    for page in (kicker, receiver, fan):
        expect(page.locator("#half-time-card")).to_be_hidden()
    [played] = queries.played_turns(match.pk, since=match.turn)
    change, kick = [event for event in played.events if isinstance(event, Replaced | KickedOff)][:2]
    assert (change.off, type(kick)) == (tired[0].id, KickedOff)


def test_a_tired_player_is_mentioned_once_and_marks_the_bench_until_replaced(server, new_manager, new_page):
    ann = new_manager("ann")
    match = make_match(ann, until=both_call)
    tire(match)
    page = enter(new_page(ann), match)
    turn = wait_for_call(page)
    page.evaluate("""() => {
        window.words = 0;
        const count = (changes) => (words += changes.filter(({ addedNodes }) => addedNodes.length).length);
        new MutationObserver(count).observe(document.querySelector("#bench-prompt"), { childList: true });
    }""")
    with transaction.atomic():
        play_until(match, lambda state: state.turn > turn and both_call(state))
        tired = playing(match, 0)[3]
        tire(match, tired.id)
    expect(page.locator("#bench-prompt")).to_contain_text(f"{tired.player.name} is tired")
    expect(page.locator("#match")).to_have_class(re.compile("needs-bench"))

    page.get_by_role("button", name="Bench").click()
    expect(page.get_by_label("Take off")).to_have_value(str(tired.id))
    page.get_by_role("button", name="Replace at the next stoppage").click()
    expect(page.locator("#match")).not_to_have_class(re.compile("needs-bench"))
    leave_it(page)
    wait_past(page, match.turn)
    assert page.evaluate("words") == 1
