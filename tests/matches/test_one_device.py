"""Two on one device: each calls in turn, and neither can see the other's call."""

import re

import pytest
from django.test import Client
from playwright.sync_api import expect

from rugby.accounts import guests
from rugby.accounts.models import Manager
from rugby.engine.calls import Contact
from rugby.engine.team import Side
from rugby.lobby import listings
from rugby.lobby.models import ClubCareer
from rugby.matches.models import Ending, Match
from rugby.matches.play import commands
from rugby.matches.play.locked_match import locked
from rugby.matches.refusal import RefusedError
from tests.accounts.helpers import browser_of
from tests.guards.site_map import undone
from tests.lobby.helpers import words
from tests.matches.helpers import both_call, call, finish, play_until, read
from tests.matches.presentation.browser.playing import CALLS, FIRST_CALL, turn_on, wait_past
from tests.support.browsers import PHONE
from tests.support.starter_clubs import add_starter_clubs
from tests.support.tasks import run_tasks
from tests.test_accessibility import faults

SET_UP = "/play/one-device/"


def begun(manager):
    add_starter_clubs()
    browser_of(manager).post(SET_UP, {"name": "Sam", "rival_name": "Jo", "length": "short"})
    return Match.objects.get()


@pytest.fixture
def match(ann):
    """Both have a call to make, and Sam has the device."""
    return play_until(begun(ann), both_call)


def take_device(match, manager, turn=None):
    commands.perform(match.pk, manager.pk, commands.TakeDevice(turn or read(match).match.turn))


def test_they_play_a_whole_match_and_pass_the_device_at_most_once_a_turn(ann):
    match, passes = begun(ann), 0
    while not (game := read(match)).match.over:
        assert game.view(game.side_played_by(ann.pk)).deadline is None
        if game.owes_call(game.side_played_by(ann.pk)):
            call(match, ann)
        else:
            take_device(match, ann)
            passes += 1
    assert game.match.ending == Ending.FULL_TIME
    assert game.match.turn / 2 < passes < game.match.turn
    page = words(browser_of(ann).get(match.get_absolute_url()))
    assert ("You win" in page, "Play again" in page) == (False, True)
    assert 'value="Jo"' in browser_of(ann).get(SET_UP).text


def test_whatever_the_first_has_called_or_ordered_the_device_is_shown_the_same(match, ann):
    def pages():
        paths = [match.get_absolute_url() + part for part in ("", "parts/odds/")]
        return [re.sub(r'value="[\w-]{20,}"', "", browser.get(path).text) for path in paths]

    def shown_after(code, contact):
        with undone(browser):
            commands.perform(match.pk, ann.pk, commands.SetContact(contact))
            call(match, ann, code)
            covered = pages()
            take_device(match, ann)
            return covered, pages()

    browser, (one, other, *_) = browser_of(ann), read(match).calls[Side.HOME]
    covered, passed = shown_after(one.code, Contact.OFFLOAD)
    assert (covered, passed) == shown_after(other.code, Contact.GO_TO_GROUND)
    assert ("Pass the device to Jo" in covered[0], 'name="call"' in covered[0]) == (True, False)
    assert 'data-side="1"' in passed[0]


def test_a_call_that_is_in_can_be_neither_changed_nor_guessed_nor_gone_back_to(match, ann):
    take_device(match, ann)
    assert read(match).match.device_with == Side.HOME
    made, other, *_ = read(match).calls[Side.HOME]
    call(match, ann, made.code)
    for code in made.code, other.code:
        with pytest.raises(RefusedError, match="Pass the device"):
            call(match, ann, code)
    with pytest.raises(RefusedError, match="another turn"):
        take_device(match, ann, turn=1)
    for _ in range(2):
        take_device(match, ann)
        assert read(match).match.device_with == Side.AWAY
    assert read(match).view(Side.HOME).own.pending is None  # for a tab that was left open


def test_anyone_else_only_watches(match, bob):
    with pytest.raises(RefusedError, match="watching"):
        take_device(match, bob)
    page = Client().get(match.get_absolute_url()).text
    assert ('data-side=""' in page, "take-device" in page) == (True, False)


def test_it_is_in_no_list_record_or_career(ann):
    match = finish(begun(ann))
    run_tasks()
    profile = browser_of(ann).get("/managers/ann/").context
    assert (profile["record"]["played"], profile["accuracy"], match.review.status) == (0, None, "ready")
    assert (list(listings.results()), ClubCareer.objects.count()) == ([], 0)


def test_the_names_stay_until_the_account_is_deleted(ann, django_capture_on_commit_callbacks):
    guest = Manager.objects.create_guest()
    match = begun(guest)
    with locked(match.pk) as game:
        game.match.device_with = Side.AWAY
    with django_capture_on_commit_callbacks(execute=True):
        guests.merge(guest, ann)
    assert [(seat.manager, seat.manager_name) for seat in match.seats.all()] == [(ann, "Sam"), (None, "Jo")]
    ann.delete()
    assert [seat.manager_name for seat in match.seats.all()] == ["Former manager"] * 2


def test_two_names_that_are_alike_are_refused_and_kept(ann):
    add_starter_clubs()
    page = browser_of(ann).post(SET_UP, {"name": "Sam", "rival_name": " sam"}).text
    assert ("two different names" in page, 'value="Sam"' in page, Match.objects.count()) == (True, True, 0)


def test_in_a_browser_neither_back_nor_a_reload_shows_a_call(new_page):
    def expect_cover():
        expect(page.get_by_text("Sam’s call is in. Pass the device to Jo.").first).to_be_visible()
        expect(page.locator(CALLS)).to_have_count(0)
        expect(page.locator("#status")).to_have_attribute("data-pending", "")

    page = new_page(**PHONE)
    page.goto("/")
    page.get_by_role("link", name="Two on one device").click()
    page.get_by_role("group", name="First player").get_by_label("Name").fill("Sam")
    page.get_by_role("group", name="Second player").get_by_label("Name").fill("Jo")
    assert not faults(page)
    page.get_by_role("button", name="Kick off").click()
    expect(page.locator("#connection")).to_have_text("Connected")
    turn = play_until(Match.objects.get(), both_call).turn
    expect(page.get_by_text("Sam to call. Look away, Jo.")).to_be_visible()
    expect(page.locator("[name=turn]")).to_have_value(str(turn))

    page.locator(FIRST_CALL).tap()
    expect_cover()
    assert not faults(page)
    page.reload()
    expect_cover()
    page.goto("/rules/")
    page.go_back()
    expect_cover()

    page.get_by_role("button", name="I’m Jo").tap()
    expect(page.get_by_text("Jo to call. Look away, Sam.")).to_be_visible()
    expect(page.locator("#match")).to_have_attribute("data-side", "1")
    expect(page.locator("[aria-pressed=true][name=call]")).to_have_count(0)
    page.locator(FIRST_CALL).tap()
    wait_past(page, turn)
    assert turn_on(page) == turn + 1
