"""Ann has blocked Bo. Most tests run both ways round, since a block holds whoever makes the first move."""

import pytest
from django.test import Client

from rugby.accounts import blocks
from rugby.accounts.guests import merge
from rugby.accounts.models import Block, Challengers, Manager
from rugby.clubhouses import membership
from rugby.clubs.models import Club
from rugby.competitions import entries
from rugby.competitions.leagues import playing
from rugby.engine.rules.edition import Length
from rugby.lobby import listings_socket, quick_match
from rugby.matches.models import Challenge, Match
from rugby.matches.play import challenges, commands, plan_matches
from rugby.matches.refusal import RefusedError
from rugby.rivals import block_and_unblock, records
from tests.accounts.helpers import browser_of
from tests.clubhouses.helpers import clubhouse_of, hosted
from tests.competitions import evenings, seasons
from tests.lobby.helpers import post_challenge, result, words
from tests.matches.helpers import make_match
from tests.notices.helpers import prompted, told
from tests.rivals.helpers import send_challenge


@pytest.fixture(params=["blocker first", "blocked first"])
def pair(request, ann, bo):
    block_and_unblock.block(ann, bo)
    return (ann, bo) if request.param == "blocker first" else (bo, ann)


def test_blocking_ends_what_was_waiting_and_unblocking_lifts_it(ann, bo):
    result(ann, bo)
    send_challenge(bo, ann)
    anns = browser_of(ann)
    assert "You have blocked this manager" in words(anns.post("/managers/Bo/block/", follow=True))
    assert (told(ann), told(bo), Challenge.objects.open().count()) == ([], [], 0)
    assert "You have blocked Bo" in words(anns.get("/managers/Bo/challenge/"))
    assert records.recent_rivals(ann, 5) == []
    assert "Blocked managers Bo Unblock" in words(anns.get("/accounts/challenges/"))

    browser_of(bo).post("/managers/Ann/unblock/")
    assert blocks.between(ann.pk, bo.pk)
    anns.post("/managers/Bo/unblock/")
    assert send_challenge(bo, ann).is_open


def test_a_block_calls_off_a_match_that_is_waiting_to_start_but_not_one_under_way(ann, bo, committed):
    challenge = send_challenge(ann, bo)
    waiting, under_way = challenges.accept(challenge.pk, bo, challenge.club), make_match(ann, bo)
    with committed():
        block_and_unblock.block(ann, bo)
    assert [evenings.fresh(match).ending for match in (waiting, under_way)] == ["called-off", ""]


def test_the_blocked_manager_sees_what_anyone_would_who_may_not_challenge(ann, bo):
    result(ann, bo)
    bos = browser_of(bo)

    def seen():
        paths = "/managers/Ann/", "/managers/Ann/challenge/", "/managers/Ann/report/", "/rivals/"
        sent = bos.post("/managers/Ann/challenge/", follow=True)
        return [words(sent), *(words(bos.get(path)) for path in (*paths, "/accounts/challenges/"))]

    Manager.objects.filter(pk=ann.pk).update(challengers=Challengers.NOBODY)
    not_blocked = seen()
    Manager.objects.filter(pk=ann.pk).update(challengers=Challengers.ANYONE)
    block_and_unblock.block(ann, bo)
    assert seen() == not_blocked
    assert not Challenge.objects.exists()


def test_no_offer_puts_the_two_together(pair):
    one, other = pair
    club = Club.objects.starters()[0]
    with pytest.raises(RefusedError):
        send_challenge(one, other)
    for public in True, False:
        with pytest.raises(RefusedError, match="isn’t available"):
            challenges.accept(post_challenge(one, public=public).pk, other, club)
    with pytest.raises(RefusedError, match="isn’t available"):
        plan_matches.play(plan_matches.own_plan(one, club, Length.SHORT), other, club)
    assert not Match.objects.exists()


def test_a_rematch_can_be_neither_offered_nor_taken_up(ann, bo):
    offered, not_offered = result(ann, bo), result(ann, bo)
    commands.perform(offered.pk, ann.pk, commands.Rematch())
    block_and_unblock.block(ann, bo)
    for match, manager in (offered, bo), (not_offered, bo), (not_offered, ann):
        with pytest.raises(RefusedError, match="isn’t available"):
            commands.perform(match.pk, manager.pk, commands.Rematch())
    assert not not_offered.seats.filter(wants_rematch=True).exists()


def test_the_lobby_hides_each_ones_offer_from_the_other_only(pair):
    one, other = pair
    [third] = evenings.accounts("Cy")
    hidden, shown = post_challenge(one), post_challenge(third)
    lists = listings_socket.FEED._read({(("challenges",), manager.pk) for manager in (other, third)})
    pages = {
        manager: [
            str(lists[("challenges",), manager.pk]),
            *(browser_of(manager).get(path).text for path in ("/lobby/", "/lobby/challenges/")),
        ]
        for manager in (other, third)
    }
    assert all(hidden.pk not in page and shown.pk in page for page in pages[other])
    assert all(hidden.pk in page for page in pages[third])


def test_quick_match_passes_over_the_other_and_takes_the_next(pair):
    one, other = pair
    [third] = evenings.accounts("Cy")
    club = Club.objects.starters()[0]
    for manager in pair:
        quick_match.join(manager, club)
    assert [quick_match.poll(manager).match for manager in pair] == [None, None]
    quick_match.join(third, club)
    assert {seat.manager for seat in quick_match.poll(other).match.seats.all()} == {other, third}
    assert quick_match.poll(one).match is None


def test_the_blocked_manager_cant_enter_what_the_blocker_runs(ann, bo):
    block_and_unblock.block(ann, bo)
    for enter in (
        lambda: entries.join(evenings.gathered(ann).pk, bo),
        lambda: entries.ask_for_a_place(evenings.started([ann]).pk, bo),
        lambda: membership.join(clubhouse_of(ann), bo),
    ):
        with pytest.raises(RefusedError, match=r"can’t join this \w+ just now"):
            enter()
    assert told(ann) == []


def test_no_notice_passes_between_them_where_they_are_both_members(pair):
    one, other = pair
    owner, fourth = evenings.accounts("Cy", "Di")
    hosted(clubhouse_of(owner, one, other), one)
    assert (len(told(owner)), told(other)) == (1, [])

    league = seasons.started_league([owner, one, other, fourth])
    while not any(set(seasons.managers_of(fixture)) == set(pair) for fixture in seasons.due(league)):
        seasons.settle_round(league)
    playing.play_live(league.pk, one)
    assert prompted(other) == []
    assert playing.play_live(league.pk, other).match  # A fixture is still played.


def test_signing_in_neither_lifts_a_block_nor_escapes_one(ann, bo, guest):
    cy, di = evenings.accounts("Cy", "Di")
    for manager, other in (ann, guest), (guest, cy), (guest, bo), (bo, cy), (di, bo):
        block_and_unblock.block(manager, other)
    send_challenge(guest, di)
    merge(guest, bo)
    pairs = Block.objects.values_list("manager__username", "blocked__username")
    assert sorted(pairs) == [("Ann", "Bo"), ("Bo", "Cy"), ("Di", "Bo")]
    assert told(di) == []


def test_nobody_blocks_themselves_and_a_visitor_becomes_a_guest_to_block(ann):
    browser_of(ann).post("/managers/Ann/block/")
    Client().post("/managers/Ann/block/")
    assert Block.objects.get().manager.is_guest
