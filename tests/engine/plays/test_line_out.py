from fractions import Fraction

import pytest

from rugby.engine.events import Gathered, Handled, Scrummed, ThrownIn
from rugby.engine.referee.passage import Play
from rugby.engine.state import Moment
from tests.engine import training_ground as t


def line_out(*script, state=None):
    return t.go_to(Play.LINE_OUT, state or t.open_play(y=1), *script)


@pytest.mark.parametrize(("throw", "percent"), [("excellent", 70), ("good", 65), ("poor", 55)])
def test_the_odds_between_equals_divide_what_the_loose_slice_leaves(throw, percent):
    straight = ["Straight throw: straight"] if throw == "poor" else []
    (jump,) = line_out(f"Throw-in: {throw}", *straight, *t.LINE_OUT_WON[1:]).rolled("Line-out")
    assert jump.chance("neither") == Fraction(t.RULES.neither_side_percent, 100)
    assert jump.chance("attack") / (1 - jump.chance("neither")) == Fraction(percent, 100)


@pytest.mark.parametrize(
    ("player", "attribute", "contest", "helps"),
    [
        (t.SCRUM_HALF, "handling", "Throw-in", True),
        (t.PROP, "strength", "Line-out", True),
        (t.HOOKER, "jumping", "Line-out", True),
        (t.HOOKER, "handling", "High ball", True),
        (t.PROP, "jumping", "Line-out", False),
        (t.HOOKER, "strength", "Line-out", False),
    ],
)
def test_the_scrum_half_throws_the_props_lift_and_the_hooker_jumps(player, attribute, contest, helps):
    state = t.open_play(y=1)
    t.change(state, player, **{attribute: 19})
    level, changed = line_out(*t.LINE_OUT_WON), line_out(*t.LINE_OUT_WON, state=state)
    assert (changed.rolled(contest)[0].weights[0] > level.rolled(contest)[0].weights[0]) is helps


@pytest.mark.parametrize(("winner", "side"), [("attack", 0), ("defence", t.THEIR)])
def test_the_hooker_catches_it_for_his_scrum_half(winner, side):
    turn = line_out("Throw-in: good", f"Line-out: {winner}", "High ball: caught")
    assert turn.one(Handled).player == side + t.HOOKER
    assert (turn.state.moment, turn.state.carrier) == (Moment.BALL_IN_HAND, side + t.SCRUM_HALF)


def test_a_knock_back_goes_loose_towards_the_scrum_half():
    turn = line_out(
        "Throw-in: good", "Line-out: attack", "High ball: knocked back", "Race for the ball: attack"
    )
    assert turn.one(Gathered).winner == t.SCRUM_HALF


@pytest.mark.parametrize(("winner", "feeds"), [("attack", t.AWAY), ("defence", t.HOME)])
def test_a_knock_on_is_the_other_sides_scrum(winner, feeds):
    turn = line_out("Throw-in: good", f"Line-out: {winner}", "High ball: knocked on", *t.SCRUM_WON)
    assert turn.set_pieces() == [("line-out", t.HOME), ("scrum", feeds)]


def test_when_neither_wins_the_ball_is_loose():
    turn = line_out("Throw-in: good", "Line-out: neither", "Race for the ball: attack")
    assert turn.one(ThrownIn).winner is None
    assert turn.state.carrier == turn.one(Gathered).winner


@pytest.mark.parametrize(("touch", "y"), [(1, 10), (69, 60)])
def test_a_throw_that_is_not_straight_is_their_scrum_ten_metres_in(touch, y):
    script = ("Throw-in: poor", "Straight throw: not straight", *t.SCRUM_WON)
    turn = line_out(*script, state=t.open_play(x=40, y=touch))
    assert (turn.one(Scrummed).side, turn.one(Scrummed).frame.ball) == (t.AWAY, (40, y))


def test_a_forward_can_give_away_a_penalty():
    state = line_out(*t.LINE_OUT_WON, "Penalty against: attack", "Who gave it away: home 1").state
    assert (state.moment, state.attacking) == (Moment.PENALTY, t.AWAY)
