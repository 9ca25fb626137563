import pytest

from rugby import hooks
from rugby.engine.calls import Contact, Orders, Replacement
from rugby.engine.events import Replaced, Revealed
from rugby.engine.team import Side
from rugby.matches.models import Ending, Match, Seat, Terms, Turn
from rugby.matches.play import commands, queries
from rugby.matches.play.commands import (
    Claim,
    Concede,
    HandOver,
    Rematch,
    Replace,
    SetContact,
    TakeBack,
    Withdraw,
)
from rugby.matches.refusal import RefusedError, Why
from tests.matches.helpers import both_call, call, finish, make_match, play_until, read


@pytest.fixture
def match(ann, bob):
    """Ann, at home, has the ball in hand."""
    return make_match(ann, bob, until=lambda state: both_call(state) and state.attacking is Side.HOME)


def do(match, manager, command):
    commands.perform(match.pk, manager.pk, command)


def everything():
    return [list(model.objects.values()) for model in (Match, Seat, Turn)]


def refusal(match, manager, command):
    before = everything()
    with pytest.raises(RefusedError) as refused:
        do(match, manager, command)
    assert everything() == before
    return refused.value


def test_a_turn_waits_for_both_calls_and_plays_the_latest_of_each(match, ann, bob):
    call(match, bob, "blitz")
    call(match, bob, "drift")
    assert read(match).match.turn == match.turn
    assert read(match).view(Side.AWAY).own.pending.code == "drift"
    assert [seat.ready for seat in read(match).view(None).seats] == [False, True]

    call(match, ann, "run-through")

    [played] = queries.played_turns(match.pk, since=match.turn)
    revealed = next(event for event in played.events if isinstance(event, Revealed))
    assert (revealed.call.code, revealed.reply.code) == ("run-through", "drift")
    assert 0 < played.odds.chance < 1
    assert [(seat.call, seat.salt) for seat in read(match).seats] == [("", ""), ("", "")]


def test_a_side_that_has_the_only_call_plays_the_turn_alone(ann, bob):
    match = make_match(ann, bob)
    kicker, receiver = (ann, bob) if read(match).state.attacking is Side.HOME else (bob, ann)
    assert refusal(match, receiver, commands.MakeCall("leave", 1, "s")).why is Why.ILLEGAL
    call(match, kicker)
    assert read(match).match.turn == 2
    assert refusal(match, kicker, commands.MakeCall("leave", 1, "s")).why is Why.STALE


@pytest.mark.parametrize(
    ("code", "turns_ahead", "why"),
    [
        ("hold", 0, Why.REPEATED),
        ("run-space", 0, Why.ILLEGAL),
        ("", 0, Why.ILLEGAL),
        ("blitz", -1, Why.STALE),
        ("blitz", 1, Why.STALE),
    ],
)
def test_a_bad_call_changes_nothing(match, bob, code, turns_ahead, why):
    call(match, bob, "hold")
    assert refusal(match, bob, commands.MakeCall(code, match.turn + turns_ahead, "other")).why is why


@pytest.mark.parametrize("command", [commands.MakeCall("leave", 1, "s"), Concede(), Replace(0, 7), Claim()])
def test_only_a_seat_can_act_and_only_until_the_match_is_over(match, ann, new_manager, command):
    assert refusal(match, new_manager("cat"), command).why is Why.SPECTATOR
    do(match, ann, Concede())
    assert refusal(match, ann, command).why is Why.OVER


def test_nobody_signed_out_can_take_the_computers_seat(ann):
    with pytest.raises(RefusedError):
        commands.perform(make_match(ann).pk, None, Concede())


def test_a_secret_change_moves_only_its_owners_revision(match, bob):
    call(match, bob, "hold")
    before = read(match)
    call(match, bob, "blitz")
    do(match, bob, SetContact(Contact.OFFLOAD))
    after = read(match)
    moved = [after.revision(side) - before.revision(side) for side in (Side.HOME, None, Side.AWAY)]
    assert moved == [0, 0, 2]


def test_a_replacement_waits_for_a_stoppage_and_then_leaves_the_orders(match, ann):
    do(match, ann, SetContact(Contact.GO_TO_GROUND))
    do(match, ann, Replace(off=0, on=7))
    assert read(match).state.athlete(7).status == "bench"
    play_until(match, lambda state: state.athlete(0).status == "replaced")
    events = [event for turn in queries.played_turns(match.pk) for event in turn.events]
    assert (0, 7) in [(event.off, event.on) for event in events if isinstance(event, Replaced)]
    assert read(match).orders(Side.HOME) == Orders(Contact.GO_TO_GROUND)


def test_replacements_can_be_changed_and_withdrawn(ann, bob):
    match = make_match(ann, bob)
    for command in Replace(0, 7), Replace(1, 8), Replace(2, 9), Replace(0, 8), Withdraw(2):
        do(match, ann, command)
    assert read(match).orders(Side.HOME).replacements == (Replacement(0, 8),)


@pytest.mark.parametrize(
    "command",
    [Replace(0, 1), Replace(7, 8), Replace(12, 19), Replace(0, 19), Replace(-1, 10**30), Withdraw(0)],
)
def test_an_impossible_replacement_is_refused(ann, bob, command):
    assert refusal(make_match(ann, bob), ann, command).why is Why.ILLEGAL


def test_conceding_ends_the_match_once_and_wipes_what_was_pending(match, ann, bob, monkeypatch):
    finished = []
    monkeypatch.setattr(hooks.matches, "finished", lambda match: finished.append(match.winner))
    call(match, bob, "blitz")
    do(match, ann, Concede())
    refusal(match, bob, Concede())
    after = read(match)
    assert finished == [Side.AWAY]
    assert (after.match.ending, after.match.deadline, after.seats[1].call) == (Ending.CONCEDED, None, "")


@pytest.mark.parametrize("command", [Claim(), HandOver()])
def test_two_misses_are_not_enough(match, ann, command):
    match.seats.filter(side=Side.AWAY).update(misses=2)
    assert "3 calls in a row" in str(refusal(match, ann, command))


def test_three_misses_let_the_rival_claim(match, ann, bob):
    match.seats.filter(side=Side.AWAY).update(misses=3)
    assert read(match).view(Side.HOME).own.may_claim
    refusal(match, bob, Claim())
    do(match, ann, Claim())
    assert (read(match).match.ending, read(match).match.winner) == (Ending.CLAIMED, Side.HOME)


def test_a_call_ends_a_run_of_misses(match, ann, bob):
    match.seats.filter(side=Side.AWAY).update(misses=3)
    call(match, bob)
    refusal(match, ann, Claim())


@pytest.mark.parametrize("come_back", [lambda m, bob: do(m, bob, TakeBack()), call])
def test_the_computer_has_a_side_until_its_manager_returns(match, ann, bob, come_back):
    match.seats.filter(side=Side.AWAY).update(misses=3)
    do(match, ann, HandOver())
    assert read(match).computer_to_call() is Side.AWAY
    assert read(match).match.computer_deadline
    come_back(match, bob)
    after = read(match)
    assert (after.seats[1].stand_in, after.seats[1].misses, after.match.computer_deadline) == (False, 0, None)


def test_a_rematch_needs_both_and_keeps_the_terms(ann, bob):
    terms = Terms(pace=15, rated=True, knock_out=True)
    match = make_match(ann, bob, terms)
    refusal(match, ann, Rematch())
    do(match, ann, Concede())
    do(match, ann, Rematch())
    assert read(match).rematch_id is None
    assert refusal(match, ann, Rematch()).why is Why.REPEATED
    do(match, bob, Rematch())
    again = Match.objects.get(pk=read(match).rematch_id)
    assert (again.terms, again.home.manager, again.away.manager) == (terms, ann, bob)
    assert again.seed != match.seed


def test_the_computer_always_wants_a_rematch(ann):
    match = finish(make_match(ann))
    do(match, ann, Rematch())
    assert Match.objects.get(pk=read(match).rematch_id).away.computer == "medium"


def test_there_is_no_rematch_with_a_manager_who_has_gone(ann, bob):
    match = make_match(ann, bob)
    bob.delete()
    assert "Former manager has left" in str(refusal(match, ann, Rematch()))
