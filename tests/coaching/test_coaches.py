from random import Random

import pytest

from rugby.coaching.calibration.balance import SQUADS
from rugby.coaching.coaches import coaches_named
from rugby.coaching.simulation import Fixture, turns_of
from rugby.engine.calls import DEFENCES, KICKS, PASSES, RUNS, Kind
from rugby.engine.events import Revealed
from rugby.engine.matchups import Matchup
from rugby.engine.team import Side
from tests.engine import training_ground as t


def revealed(coach):
    fixture = Fixture(t.squad(), t.squad(), "plan", coach, "players")
    return [event for _, events in turns_of(fixture) for event in events if isinstance(event, Revealed)]


def in_open_play(coach):
    return [turn for turn in revealed(coach) if turn.reply and turn.reply.kind in DEFENCES]


@pytest.mark.parametrize(
    ("plan", "kinds"),
    [
        ("run", (*RUNS, Kind.POP)),
        ("wide", (Kind.PASS, Kind.MISS_PASS)),
        ("switch", [Kind.SWITCH]),
        ("kick", KICKS),
    ],
)
def test_an_attacking_plan_is_kept_to(plan, kinds):
    made = {turn.call.kind for turn in in_open_play(f"always:{plan}") if turn.side is t.HOME}
    assert made
    assert made <= set(kinds)


@pytest.mark.parametrize("defence", DEFENCES)
def test_a_defensive_plan_is_kept_to(defence):
    assert {turn.reply.kind for turn in in_open_play(f"always:{defence}") if turn.side is t.AWAY} == {defence}


def test_in_the_second_edition_going_wide_is_a_pass_and_then_a_run():
    coach, state = coaches_named("always:wide", "players")[0], t.after_a_ruck(**t.SPLIT)
    assert coach.call(state, t.HOME, Random(1)).kind in PASSES
    state.ball_moved = True
    assert coach.call(state, t.HOME, Random(1)).kind in RUNS


@pytest.mark.parametrize("coaches", [("mindreader", "random"), ("random", "mindreader")])
def test_a_mindreader_at_either_end_mostly_reads_its_rival_and_is_never_read(coaches):
    side = Side(coaches.index("mindreader"))
    turns = [events[0] for _, events in turns_of(Fixture(SQUADS[0], SQUADS[0], "told", *coaches))][1:]
    gained, lost = Matchup.THROUGH, Matchup.SMOTHERED
    read = [turn.matchup == (gained if turn.side is side else lost) for turn in turns if turn.reply]
    was_read = [turn.matchup == (lost if turn.side is side else gained) for turn in turns if turn.reply]
    assert sum(read) > len(read) / 2
    assert not any(was_read)


def test_two_mindreaders_tell_each_other_nothing():
    both, masters = (
        Fixture(t.squad(), t.squad(), "told", name, name) for name in ("mindreader", "computer:master")
    )
    assert list(turns_of(both)) == list(turns_of(masters))


def test_players_leaves_every_call_and_random_none():
    assert all(turn.call_left_to_player is (turn.side is t.AWAY) for turn in revealed("random"))
