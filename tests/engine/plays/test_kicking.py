import pytest

from rugby.engine.calls import DEFENCES, Call, Kind
from rugby.engine.events import Gathered, Kicked, KickedAtGoal, LinedUp
from rugby.engine.legal import legal_calls
from rugby.engine.odds import call_odds
from rugby.engine.state import Moment
from tests.engine import training_ground as t

FIELDED = "Race for the ball: defence"


def kick(kind, quality, bounce, *script, x=30, y=35):
    return t.turn(t.open_play(x, y), kind, Kind.HOLD, f"Kick: {quality}", f"Bounce: {bounce}", *script)


@pytest.mark.parametrize(
    ("kind", "quality", "metres"),
    [
        (Kind.KICK_LONG, "excellent", 50),
        (Kind.KICK_LONG, "good", 40),
        (Kind.KICK_LONG, "poor", 30),
        (Kind.KICK_SHORT, "excellent", 20),
        (Kind.KICK_SHORT, "good", 15),
        (Kind.KICK_SHORT, "poor", 10),
    ],
)
def test_a_kick_goes_around_its_length_and_is_then_loose(kind, quality, metres):
    turns = [kick(kind, quality, bounce, FIELDED) for bounce in ("holds up", "true", "runs on")]
    assert [turn.one(Kicked).metres for turn in turns] == [metres - 2, metres, metres + 2]
    assert all(turn.one(Gathered).side is t.AWAY for turn in turns)


@pytest.mark.parametrize("kind", [Kind.KICK_LONG, Kind.KICK_SHORT])
@pytest.mark.parametrize("quality", ["excellent", "good"])
def test_a_well_struck_kick_never_runs_dead(kind, quality):
    turn = kick(kind, quality, "runs on", "Race for the ball: attack", *t.CONVERTED, x=97)
    assert turn.one(Kicked).frame.ball[0] < 110
    assert turn.state.score == (7, 0)


def test_a_poor_kick_can_and_then_it_is_their_drop_out():
    turn = kick(Kind.KICK_LONG, "poor", "true", x=85)
    assert (turn.one(Kicked).outcome, turn.state.moment, turn.state.attacking) == (
        "dead",
        Moment.DROP_OUT,
        t.AWAY,
    )


@pytest.mark.parametrize(
    ("x", "y", "outcome", "line_out"),
    [(30, 10, "in touch", 70), (30, 3, "out on the full", 30), (20, 3, "in touch", 60)],
)
def test_touch_is_their_line_out_and_straight_out_from_outside_the_22_gains_nothing(x, y, outcome, line_out):
    turn = kick(Kind.KICK_LONG, "good", "left", *t.LINE_OUT_WON, x=x, y=y)
    thrown_in = turn.all(LinedUp)[0]
    assert (turn.one(Kicked).outcome, thrown_in.side, thrown_in.frame.ball[0]) == (outcome, t.AWAY, line_out)


def test_a_kick_won_back_leaves_the_chaser_in_space():
    turn = kick(Kind.KICK_SHORT, "good", "true", "Race for the ball: attack")
    assert turn.came_off
    assert call_odds(turn.state, Call(Kind.RUN_SPACE), Call(Kind.HOLD)).chance > 0.4


@pytest.mark.parametrize("kind", [Kind.KICK_LONG, Kind.KICK_SHORT])
def test_a_blitz_is_weakest_against_a_kick_and_dropping_back_covers_it(kind):
    chances = {defence: call_odds(t.open_play(30), Call(kind), Call(defence)).chance for defence in DEFENCES}
    assert (max(chances, key=chances.get), min(chances, key=chances.get)) == (Kind.BLITZ, Kind.DROP_BACK)


def test_a_drop_goal_is_the_carriers_and_worth_three():
    turn = t.turn(t.open_play(80, carrier=t.CENTRE), Kind.DROP_GOAL, Kind.HOLD, *t.CONVERTED)
    assert (turn.one(KickedAtGoal).kicker, turn.state.score) == (t.CENTRE, (3, 0))


@pytest.mark.parametrize(("x", "offered"), [(50, True), (49, False)])
def test_a_drop_goal_is_on_offer_only_within_the_longest_kick(x, offered):
    assert (Call(Kind.DROP_GOAL) in legal_calls(t.open_play(x), t.HOME)) is offered
