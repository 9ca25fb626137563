"""Play on, and Simulate the rest."""

from itertools import pairwise

import pytest

from rugby.coaching.key_moments import key_moment
from rugby.engine.calls import Contact, Orders, Replacement
from rugby.engine.rules.edition import Length
from rugby.engine.team import Side
from rugby.matches.models import Ending, Terms, stored_turns
from rugby.matches.play import assistant, commands, computer_seat, deadlines
from rugby.matches.play.commands import PlayOn, Replace, SetContact, SimulateTheRest
from rugby.matches.play.locked_match import locked
from rugby.matches.records import verification
from rugby.matches.records.record import record_of
from rugby.matches.refusal import RefusedError
from tests.matches.helpers import both_call, call, make_match, read, store_decision

SHORT = Terms(pace=None, length=Length.SHORT)


def do(match, manager, command):
    return commands.perform(match.pk, manager.pk, command)


def let_the_assistant_play(match):
    """As any process would, from what is stored. Returns the state before each turn, and after the last."""
    states = [read(match).state]
    while (now := read(match)).assisted and not now.match.over:
        assert deadlines.overdue(now.match.computer_deadline) == [match.pk]
        side = now.computer_to_call()
        after = store_decision(match, computer_seat.decide(now.view(side), side)).state
        states += [after] * (after.turn != now.state.turn)
    return states


def test_play_on_stops_at_the_first_key_moment_and_keeps_the_orders(ann):
    match = make_match(ann, terms=SHORT, until=both_call)
    do(match, ann, SetContact(Contact.OFFLOAD))
    do(match, ann, PlayOn(match.turn))
    with pytest.raises(RefusedError, match="Your assistant is making the calls"):
        do(match, ann, PlayOn(match.turn))
    with pytest.raises(RefusedError, match="Your assistant is making the calls"):
        call(match, ann)

    states = let_the_assistant_play(match)
    *routine, last = (key_moment(*pair, Side.HOME) for pair in pairwise(states))
    assert not any(routine)
    assert read(match).view(Side.HOME).own.key_moment == last
    for turn in stored_turns(match.pk, since=match.turn):
        assert turn.inputs.orders[0] == Orders(Contact.OFFLOAD)
        assert turn.inputs.by_computer[0] == (turn.inputs.calls[0] is not None)
    with pytest.raises(RefusedError, match="another turn"):
        do(match, ann, PlayOn(match.turn))


def test_a_match_simulated_from_the_kick_off_has_a_result_that_verifies(ann):
    match = make_match(ann, terms=SHORT, called=False)
    do(match, ann, PlayOn(match.turn))
    do(match, ann, SimulateTheRest())
    for again in (SimulateTheRest(), PlayOn(match.turn)):
        with pytest.raises(RefusedError, match="Your assistant is making the calls"):
            do(match, ann, again)
    let_the_assistant_play(match)
    match.refresh_from_db()
    assert match.ending == Ending.FULL_TIME
    verification.verify(record_of(match))


def test_finishing_a_match_it_adds_only_changes_that_cross_none_of_the_managers(ann):
    match = make_match(ann)
    do(match, ann, Replace(off=0, on=7))
    do(match, ann, SimulateTheRest())
    advised = Orders(Contact.GO_TO_GROUND, (Replacement(0, 8), Replacement(1, 7), Replacement(2, 9)))
    with locked(match.pk) as held:
        given = assistant.orders(held, Side.HOME, advised)
    assert given == Orders(Contact.PLAYERS_CHOICE, (Replacement(0, 7), Replacement(2, 9)))


def test_it_never_takes_the_place_of_a_call_that_is_in(ann):
    match = make_match(ann, until=both_call)
    call(match, ann)
    with pytest.raises(RefusedError, match="Your call is in"):
        do(match, ann, SimulateTheRest())


def test_there_is_none_against_a_manager(ann, bob):
    match = make_match(ann, bob)
    for command in (PlayOn(match.turn), SimulateTheRest()):
        with pytest.raises(RefusedError, match="only against the computer"):
            do(match, ann, command)
