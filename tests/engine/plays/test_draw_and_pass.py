"""The two-on-one."""

import pytest

from rugby.engine.calls import GUESSES, RUNS, Call, Kind
from rugby.engine.chance.reasons import Cause
from rugby.engine.events import Passed, Ran, Spilled, TryScored
from rugby.engine.legal import legal_calls
from rugby.engine.moves.line_break import support
from rugby.engine.odds import call_odds
from tests.engine import training_ground as t

DRAW, EXPECT = Call(Kind.DRAW_PASS), Call(Kind.EXPECT_PASS)


def on_offer(state):
    return DRAW in legal_calls(state, t.HOME), EXPECT in legal_calls(state, t.AWAY)


def test_it_needs_a_team_mate_in_support_and_so_does_the_guess():
    alone = t.line_break()
    for mate in alone.attack.free_but(alone.carrier):
        mate.x -= 15
    assert on_offer(t.line_break()) == (True, True)
    assert on_offer(alone) == on_offer(t.line_break(**t.SPLIT)) == (False, False)


def test_the_pass_is_rolled_on_the_d6_and_its_receiver_runs_at_the_sweeper():
    state = t.line_break()
    script = (*t.CLEAN_PASS, "Pace: clean", "Chase: gets away", *t.CONVERTED)
    turn = t.turn(state, DRAW, Kind.EXPECT_SPACE, *script)
    assert turn.one(Passed).style == "draw-and-pass"
    assert (
        turn.one(Passed).receiver == turn.one(Ran).runner == turn.one(TryScored).player == support(state).id
    )


def test_it_can_go_astray_like_any_other():
    script = ("Throw: 1", "Metres back: 5", "Failed pass: forward pass", *t.SCRUM_WON)
    turn = t.turn(t.line_break(), DRAW, Kind.EXPECT_SPACE, *script)
    assert (turn.one(Spilled).outcome, turn.came_off) == ("forward pass", False)


def test_a_sweeper_who_expects_it_is_a_tackle_zone_on_the_receiver():
    zone = (Cause.TACKLE_ZONES, -1, 1)
    catches = [
        call_odds(t.line_break(), DRAW, guess).steps[1].contest for guess in (EXPECT, Call(GUESSES[0]))
    ]
    assert [zone in t.reasons(catch) for catch in catches] == [True, False]


@pytest.mark.parametrize("way", RUNS)
def test_the_pass_beats_a_sweeper_who_expects_a_run_and_the_dummy_one_who_expects_the_pass(way):
    def chance(call, guess):
        return call_odds(t.line_break(), call, guess).chance

    for guess in map(Call, GUESSES):
        assert chance(DRAW, guess) > chance(DRAW, EXPECT)
        assert chance(Call(way), EXPECT) > chance(Call(way), guess)
