"""Managers who never come, stall, or go away and return."""

from datetime import timedelta

import pytest
from django.utils import timezone

from rugby.accounts import guests
from rugby.accounts.models import Manager
from rugby.accounts.nicknames import give_nickname
from rugby.engine.calls import LEAVE, Contact, Orders, Replacement
from rugby.engine.team import Side
from rugby.lobby.models import Rating
from rugby.matches.models import Ending, Match, Occasion, Pace, Terms
from rugby.matches.play import commands, computer_seat, deadlines, time_reserve
from rugby.matches.play.commands import Claim, ComeBack, Concede, HandOver, Rematch, TakeBack, WithdrawRematch
from rugby.matches.presentation.call_panel.status import turn_status
from rugby.matches.presentation.report.result import outcome
from rugby.matches.refusal import RefusedError
from tests.matches.helpers import both_call, call, finish, make_match, read, store_decision

RATED = Terms(rated=True)


def do(match, manager, command):
    return commands.perform(match.pk, manager.pk, command)


def bob_takes(seconds, match, ann, bob):
    """Play on until Bob, who is away from home, has had a call to make. With None he misses it."""
    while not (now := read(match)).owes_call(Side.AWAY):
        call(match, ann)
    if now.owes_call(Side.HOME):
        call(match, ann)
    if seconds is None:
        return deadlines.expire(match.pk, now.match.deadline)
    Match.objects.update(deadline=timezone.now() + timedelta(seconds=match.pace - seconds))
    call(match, bob)
    return read(match)


def bob_leaves(match, ann, bob, misses=3):
    for _ in range(misses):
        bob_takes(None, match, ann, bob)


def test_a_match_that_a_manager_never_came_to_has_no_result(ann, bob):
    match = make_match(ann, bob, RATED, called=False)
    bob_leaves(match, ann, bob)
    assert turn_status(read(match).view(Side.HOME)).absence.no_result
    after = do(match, ann, Claim())
    assert (after.match.ending, after.match.winner, Rating.objects.count()) == (Ending.CALLED_OFF, None, 0)
    assert "bob never made a call" in outcome(after.view(None)).reason


def test_one_call_each_is_enough_for_a_result(ann, bob):
    match = make_match(ann, bob, RATED, called=False)
    while any(seat.is_no_show for seat in read(match).seats):
        bob_takes(1, match, ann, bob)
    assert (do(match, bob, Concede()).match.ending, Rating.objects.count()) == (Ending.CONCEDED, 2)


@pytest.mark.parametrize(("occasion", "winner"), [(Occasion.FRIENDLY, None), (Occasion.LEAGUE, Side.HOME)])
def test_conceding_before_any_call_moves_no_rating_even_where_it_loses(ann, bob, occasion, winner):
    match = make_match(ann, bob, Terms(rated=True, occasion=occasion), called=False)
    assert (do(match, bob, Concede()).match.winner, Rating.objects.count()) == (winner, 0)


@pytest.mark.parametrize("pace", Pace)
@pytest.mark.parametrize("habit", [[0.98], [None, None, 0]], ids=["last second", "two misses in three"])
def test_stalling_is_warned_of_and_then_lets_the_rival_claim(ann, bob, pace, habit):
    match, warned = make_match(ann, bob, Terms(pace), seed="stalling"), []
    for share in habit * (36 // len(habit)):
        now = bob_takes(share and share * pace, match, ann, bob)
        if now.may_claim(Side.HOME):
            break
        warned.append(bool(turn_status(now.view(Side.AWAY)).low_reserve))
    assert (any(warned[:9]), warned[-1]) == (False, True)
    assert turn_status(now.view(Side.AWAY)).out_of_time
    with pytest.raises(RefusedError, match="still making calls"):
        do(match, ann, HandOver())
    assert "bob ran out of time" in outcome(do(match, ann, Claim()).view(None)).reason


def test_a_slow_but_steady_manager_keeps_the_whole_reserve(ann, bob):
    match = make_match(ann, bob, seed="steady")
    for seconds in [28, 25, 10, 12] * 10:
        now = bob_takes(seconds, match, ann, bob)
    assert time_reserve.seconds_left(now.match, now.seats[1]) == 300


def test_two_quick_calls_win_back_a_spent_reserve(ann, bob):
    match = make_match(ann, bob)
    match.seats.filter(side=1).update(reserve_used=10_000)
    assert bob_takes(29, match, ann, bob).may_claim(Side.HOME)
    bob_takes(1, match, ann, bob)
    assert not bob_takes(1, match, ann, bob).may_claim(Side.HOME)


@pytest.mark.parametrize("misses", [3, 12])
def test_a_manager_who_comes_back_has_one_whole_countdown_and_no_more(ann, bob, misses):
    match = make_match(ann, bob, seed="returning")
    bob_leaves(match, ann, bob, misses)
    while not read(match).owes_call(Side.AWAY):
        call(match, ann)
    Match.objects.update(countdown_from=timezone.now() - timedelta(seconds=29), deadline=timezone.now())
    assert do(match, bob, ComeBack()).view(Side.AWAY).seconds_left > 25
    for command in Claim(), HandOver():
        with pytest.raises(RefusedError, match="has come back"):
            do(match, ann, command)
    bob_takes(None, match, ann, bob)
    do(match, bob, ComeBack())
    assert do(match, ann, Claim()).match.winner == Side.HOME


@pytest.mark.parametrize("returning", [lambda match, bob: do(match, bob, TakeBack()), call])
def test_taking_a_side_back_restores_the_managers_own_orders(ann, bob, returning):
    match = make_match(ann, bob, until=both_call)
    side = read(match).state.teams[Side.AWAY].athletes
    own = Orders(contact=Contact.OFFLOAD, replacements=(Replacement(side[0].id, side[7].id),))
    do(match, bob, commands.SetContact(own.contact))
    do(match, bob, commands.Replace(side[0].id, side[7].id))
    match.seats.filter(side=1).update(misses=3)
    turn = do(match, ann, HandOver()).match.turn
    computers = Orders(replacements=(Replacement(side[1].id, side[8].id),))
    standing_in = store_decision(match, computer_seat.Decision(Side.AWAY, turn, LEAVE, computers))
    assert (standing_in.orders(Side.AWAY), standing_in.view(Side.AWAY).own.orders) == (computers, own)
    returning(match, bob)
    assert read(match).orders(Side.AWAY) == own


def test_an_offer_of_a_rematch_lapses_and_can_be_withdrawn(ann, bob):
    match = finish(make_match(ann, bob))
    lapses_at = do(match, ann, Rematch()).match.deadline
    assert deadlines.overdue(timezone.now() + timedelta(seconds=115)) == []
    assert deadlines.overdue(timezone.now() + timedelta(seconds=120)) == [match.pk]
    assert deadlines.expire(match.pk, lapses_at).match.ending == Ending.FULL_TIME
    assert do(match, bob, Rematch()).rematch_id is None
    with pytest.raises(RefusedError, match="no offer"):
        do(match, ann, WithdrawRematch())
    do(match, bob, WithdrawRematch())
    assert do(match, ann, Rematch()).rematch_id is None
    assert do(match, bob, Rematch()).match.deadline is None
    with pytest.raises(RefusedError, match="Too late"):
        do(match, ann, WithdrawRematch())


def test_a_live_match_has_the_present_name_and_a_finished_one_keeps_its_own(
    ann, bob, django_capture_on_commit_callbacks
):
    guest = Manager.objects.create_guest()
    first_name, live, over = guest.display_name, make_match(guest, bob), finish(make_match(guest, bob))

    def names_after(change):
        with django_capture_on_commit_callbacks(execute=True):
            change()
        return [read(match).seats[0].manager_name for match in (live, over)]

    assert names_after(lambda: give_nickname(guest, "Mo")) == ["Mo", first_name]
    assert names_after(lambda: guests.merge(guest, ann)) == ["ann", first_name]
    ann.display_name = "Annie"
    assert names_after(ann.save) == ["Annie", first_name]
