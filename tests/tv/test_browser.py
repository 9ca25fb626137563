"""The big screen in a browser, with nobody touching it."""

import pytest
from playwright.sync_api import expect

from rugby.competitions import organiser
from rugby.competitions.running import live_fixtures
from rugby.competitions.running.change_under_lock import lock_competition
from rugby.engine.team import Side
from rugby.matches.models import Match, Occasion, Pace, Terms
from rugby.matches.play import rulings
from tests.competitions.evenings import accounts, gathered, started
from tests.matches.helpers import make_match, play_until
from tests.test_accessibility import faults
from tests.tv.helpers import HURRY, TELEVISION, kick_off_round, simulate_round

WAKE_LOCK_AS_IN_SAFARI = """
    window.locksGranted = 0;
    navigator.wakeLock.request = async () => {
        if (!["click", "keydown"].includes(window.event?.type))
            throw new DOMException("", "NotAllowedError");
        locksGranted++;
        return { released: false };
    };
"""


def switch_on(page, path):
    page.add_init_script(HURRY)
    page.goto(path)
    return page


def shows(page, match):
    expect(page.locator("#match .scoreboard")).to_contain_text(match.home.manager_name)
    expect(page.locator("#pitch .player:not(.absent)")).to_have_count(
        sum(len(t.playing()) for t in match.state.teams)
    )


def test_an_evening(new_page):
    managers = accounts("ann", "bob", "cyd", "dee")
    tournament = gathered(managers[0], managers, pace=Pace.RELAXED)
    tv = switch_on(new_page(**TELEVISION), f"/competitions/{tournament.pk}/tv/")
    expect(tv.locator(".qr-code")).to_be_visible()
    expect(tv.get_by_text("4 in so far")).to_be_visible()
    organiser.start(tournament.pk, managers[0])
    expect(tv.get_by_role("heading", name="The pool")).to_be_visible()

    rout, tight = kick_off_round(tournament)
    Match.objects.filter(pk=rout.pk).update(win_probability=0.99)
    Match.objects.filter(pk=tight.pk).update(win_probability=0.5, period=2, clock=200)
    shows(tv, tight)
    expect(tv.locator("#now-showing")).to_have_text("Pool A, round 1")
    expect(tv.locator("#scores .live li:visible")).to_contain_text([rout.home.manager_name])
    assert tv.evaluate("document.documentElement.scrollHeight") == 1080

    play_until(rout, lambda state: max(state.score) >= 5 and not state.over)
    expect(tv.locator("#news")).to_contain_text("Try!")
    found = faults(tv)
    tv.set_viewport_size(TELEVISION["viewport"])

    for match in tight, rout:
        rulings.concede(match.pk, Side.HOME)
    expect(tv.locator("#call-panel")).to_contain_text("conceded")
    live_fixtures.count_ended(tournament.pk)
    expect(tv.locator(".tables")).to_be_visible()
    while simulate_round(tournament):
        pass
    expect(tv.locator(".champions")).to_be_visible()
    expect(tv.locator(".champions")).to_contain_text(tournament.entrants.get(place=1).club_name)
    found += faults(tv)
    assert not found, "\n".join(found)


def test_the_final_takes_the_screen_from_a_closer_match_for_third_place(new_page):
    tournament = started(accounts("ann", "bob", "cyd", "dee"), pace=Pace.RELAXED)
    with lock_competition(tournament.pk) as locked:
        locked.competition.is_paused = True  # so that only this test kicks off a match
    for _ in range(3):
        simulate_round(tournament)
    with lock_competition(tournament.pk) as locked:
        final, for_third = sorted(locked.ready(), key=lambda fixture: locked.tie(fixture).for_place)
        live_fixtures.kick_off(locked, for_third)
    Match.objects.filter(pk=for_third.match_id).update(win_probability=0.5, period=2, clock=200)
    tv = new_page(**TELEVISION)
    tv.goto(f"/competitions/{tournament.pk}/tv/")
    expect(tv.locator("#now-showing")).to_have_text("3rd-place match")
    with lock_competition(tournament.pk) as locked:
        match = live_fixtures.kick_off(locked, locked.fixtures[final.key])
        Match.objects.filter(pk=match.pk).update(win_probability=0.99)
    expect(tv.locator("#now-showing")).to_have_text("Cup final")
    shows(tv, match)


@pytest.mark.parametrize(("field", "name"), [(12, "W" * 60), (32, "W" * 16), (32, "W" * 60)])
def test_the_invitation_fits_with_a_full_field_and_the_longest_names(new_page, field, name):
    managers = accounts(*(f"Wilhelmina-Montgomery-{number:02}" for number in range(field)))
    tournament = gathered(managers[0], managers, name=name)
    tv = new_page(**TELEVISION)
    tv.goto(f"/competitions/{tournament.pk}/tv/")
    expect(tv.locator(".entrants li")).to_have_count(field)
    for width, height in ((1920, 1080), (1280, 720), (1024, 768), (1366, 650)):
        tv.set_viewport_size({"width": width, "height": height})
        for column in tv.locator(".invitation > div").all():
            expect(column).to_be_in_viewport(ratio=0.999)


def test_a_browser_that_wants_a_click_first_is_kept_awake_after_one(new_page):
    tournament, tv = gathered(*accounts("ann")), new_page(**TELEVISION)
    tv.add_init_script(WAKE_LOCK_AS_IN_SAFARI)
    tv.goto(f"/competitions/{tournament.pk}/tv/")
    button = tv.get_by_role("button", name="Keep the screen awake")
    button.click()
    expect(button).to_be_hidden()
    tv.keyboard.press("a")
    assert tv.evaluate("locksGranted") == 1


def test_a_result_is_shown_though_the_matchs_socket_is_silent(new_page):
    match, page = make_match(*accounts("ann", "bob"), Terms(Pace.RELAXED)), new_page(**TELEVISION)
    page.route_web_socket("**/ws/matches/**", lambda socket: None)
    shows(switch_on(page, "/tv/"), match)
    # An empty screen would go on to an exhibition, and the result could be missed.
    page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    rulings.concede(match.pk, Side.HOME)
    expect(page.locator("#call-panel")).to_contain_text("conceded")


def test_an_empty_server_has_an_exhibition_and_the_screen_outlives_the_server(
    migrated_server, use_database_of, open_page
):
    server = migrated_server().start()
    use_database_of(server)
    tv = switch_on(open_page(server, **TELEVISION), "/tv/")
    expect(tv.locator("#match .scoreboard")).to_contain_text("Computer (hard)")
    expect(tv.locator("#clock b")).not_to_have_text("0:00")
    assert Match.objects.get().occasion == Occasion.EXHIBITION

    server.kill()
    expect(tv.locator("#connection-status")).to_have_text("Reconnecting…")
    match = make_match(*accounts("ann", "bob"), Terms(Pace.RELAXED))
    server.start()
    shows(tv, match)
    expect(tv.locator("#connection-status")).to_be_empty()
    play_until(match, lambda state: sum(state.score))
    expect(tv.locator("#score")).to_have_text(f"{match.home_score}–{match.away_score}")
    tv.errors[:] = [error for error in tv.errors if "net::" not in error and "WebSocket" not in error]
