from random import Random

import pytest

from rugby.coaching.coaches import appoint
from rugby.coaching.simulation import Fixture, turns_of
from rugby.engine.calls import DEFENCES, KICKS, RUNS, Call, Kind
from rugby.engine.events import Revealed
from tests.engine import training_ground as t


def revealed(coach):
    fixture = Fixture(t.squad(), t.squad(), "plan", coach, "players")
    return [event for _, events in turns_of(fixture) for event in events if isinstance(event, Revealed)]


def in_open_play(coach):
    return [turn for turn in revealed(coach) if turn.reply and turn.reply.kind in DEFENCES]


@pytest.mark.parametrize(("plan", "kinds"), [("run", RUNS), ("kick", KICKS)])
def test_an_attacking_plan_is_kept_to(plan, kinds):
    made = {turn.call.kind for turn in in_open_play(f"always:{plan}") if turn.side is t.HOME}
    assert made
    assert made <= set(kinds)


@pytest.mark.parametrize("defence", DEFENCES)
def test_a_defensive_plan_is_kept_to(defence):
    assert {turn.reply.kind for turn in in_open_play(f"always:{defence}") if turn.side is t.AWAY} == {defence}


def test_going_wide_is_through_the_hands_to_the_far_end_and_then_a_run():
    coach, state = appoint("always:wide", "players")[0], t.after_a_ruck()
    assert coach.call(state, t.HOME, Random(1)) == Call(Kind.PASS, t.right_of(state)[-1])
    state.ball_moved = True
    assert coach.call(state, t.HOME, Random(1)).kind in RUNS


def test_players_leaves_every_call_and_random_none():
    assert all(turn.call_left_to_player is (turn.side is t.AWAY) for turn in revealed("random"))
