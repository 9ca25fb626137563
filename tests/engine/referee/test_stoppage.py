"""The clock: halves, full time and sudden death."""

import pytest

from rugby.engine.calls import LEAVE, Call, Kind, Orders, Replacement
from rugby.engine.events import (
    FullTime,
    Jumped,
    KickedAtGoal,
    KickedOff,
    LinedUp,
    PeriodEnded,
    Replaced,
    Revealed,
)
from rugby.engine.legal import legal_calls
from rugby.engine.referee.passage import Play
from rugby.engine.rules.edition import Length
from rugby.engine.rules.editions import FIRST, rules_of
from rugby.engine.state import Moment
from rugby.engine.turn import start_match
from tests.engine import training_ground as t

TRY = (Kind.RUN_THROUGH, Kind.HOLD, "Strength: broke the tackle")


def at(period, clock, score=(0, 0), x=50, **more):
    state = t.open_play(x, **more)
    state.period, state.clock = period, clock
    state.teams[0].points, state.teams[1].points = score
    return state


@pytest.mark.parametrize(("toss", "first"), [("home", t.HOME), ("away", t.AWAY)])
def test_the_toss_decides_who_kicks_off_and_the_other_side_starts_the_second_half(toss, first):
    state, _ = start_match(t.squad(), t.squad(), t.ScriptedDice(f"Toss: {toss}"))
    assert state.attacking is first
    state.clock = 420
    second = t.go_to(Play.SCRUM, state).state
    assert (second.period, second.clock, second.moment, second.attacking) == (
        2,
        0,
        Moment.KICK_OFF,
        first.other,
    )


@pytest.mark.parametrize("dead_ball", [Play.SCRUM, Play.LINE_OUT, Play.KICK_OFF, Play.DROP_OUT])
def test_a_half_ends_at_the_first_dead_ball_after_seven_minutes(dead_ball):
    assert t.go_to(dead_ball, at(1, 420)).one(PeriodEnded).score == (0, 0)
    assert t.go_to(dead_ball, at(2, 420)).state.over


def test_not_a_second_sooner_and_not_in_open_play():
    assert not t.go_to(Play.SCRUM, at(2, 419), *t.SCRUM_WON).state.over
    assert not t.turn(at(2, 500), Kind.RUN_THROUGH, Kind.HOLD, *t.HELD, "Ruck: defence").state.over


def test_never_on_a_penalty_whose_scrum_or_line_out_is_still_played():
    state = t.go_to(Play.PENALTY, at(2, 450)).state
    assert not t.turn(state, Kind.PENALTY_SCRUM, None, *t.SCRUM_WON).state.over
    assert not t.turn(
        state, Kind.PENALTY_TOUCH, None, "Kick: good", "Metres either way: 0", *t.LINE_OUT_WON
    ).state.over


def test_a_conversion_is_still_taken_and_can_win_it():
    end = t.turn(at(2, 450, (0, 6), x=95), *TRY, *t.CONVERTED).one(FullTime)
    assert (end.score, end.winner) == ((7, 6), t.HOME)


def test_half_time_restores_some_fatigue():
    state = at(1, 420)
    state.athlete(t.WING).tire(t.RULES, 50)
    assert t.go_to(Play.SCRUM, state).state.athlete(t.WING).fatigue == 50 - t.RULES.half_time_recovery


def test_a_level_match_is_drawn_unless_it_is_a_knock_out():
    assert t.go_to(Play.SCRUM, at(2, 420, (7, 7))).one(FullTime).winner is None
    assert t.go_to(Play.SCRUM, at(2, 420, (7, 7), knock_out=True)).state.sudden_death
    assert t.go_to(Play.SCRUM, at(2, 420, (7, 5), knock_out=True)).one(FullTime).winner is t.HOME


def test_sudden_death_goes_on_in_periods_of_five_minutes():
    assert t.go_to(Play.SCRUM, at(3, 299, knock_out=True), *t.SCRUM_WON).state.period == 3
    assert t.go_to(Play.SCRUM, at(3, 300, knock_out=True)).state.period == 4


def test_the_first_score_in_sudden_death_wins_with_no_conversion():
    by_a_try = t.turn(at(3, 10, x=95, knock_out=True), *TRY)
    assert (by_a_try.one(FullTime).score, by_a_try.all(KickedAtGoal)) == ((5, 0), [])
    by_a_goal = t.turn(at(3, 10, x=85, knock_out=True), Kind.DROP_GOAL, Kind.HOLD, *t.CONVERTED)
    assert by_a_goal.one(FullTime).winner is t.HOME


def half_time(rules=t.RULES):
    state = t.open_play(rules=rules)
    state.clock = rules.half_seconds
    return t.go_to(Play.SCRUM, state).state


def test_the_second_half_waits_for_the_receiving_side_too():
    state = half_time()
    assert (state.half_time, state.attacking) == (True, t.AWAY)
    assert legal_calls(state, t.HOME) == [Call(Kind.SECOND_HALF), LEAVE]
    assert legal_calls(half_time(FIRST), t.HOME) == legal_calls(t.kick_off(), t.AWAY) == []


@pytest.mark.parametrize("ready", [Kind.SECOND_HALF, Kind.LEAVE])
def test_replacements_ordered_at_half_time_are_made_before_the_kick_off(ready):
    orders = (Orders(replacements=(Replacement(t.HOOKER, t.FIRST_SUB),)), Orders())
    script = ("Kick: good", "Jump: receiver", "High ball: caught")
    turn = t.turn(half_time(), Call(Kind.KICK_OFF_LONG, 1), ready, *script, orders=orders)
    assert [type(event) for event in turn.events[:4]] == [Revealed, Replaced, LinedUp, KickedOff]
    assert (turn.events[0].reply, turn.one(Jumped).winner, turn.state.half_time) == (None, t.FIRST_SUB, False)


def test_a_short_match_scales_its_halves_the_sin_bin_and_tiring():
    short = rules_of(length=Length.SHORT)
    assert (short.half_seconds, short.sin_bin_seconds, half_time(short).period) == (180, 50, 2)
    ran = t.turn(t.open_play(rules=short), Kind.RUN_SPACE, Kind.HOLD, "Pace: clean").state
    assert ran.athlete(ran.carrier).fatigue == round(t.RULES.effort.run * 7 / 3)
    with pytest.raises(ValueError, match="no short match in edition 1"):
        rules_of(1, Length.SHORT)
