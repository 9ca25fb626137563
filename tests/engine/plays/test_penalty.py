import pytest

from rugby.engine.calls import Call, Kind
from rugby.engine.events import Gathered, Kicked, KickedAtGoal, Scrummed, Tapped
from rugby.engine.legal import legal_calls
from rugby.engine.state import Moment
from tests.engine import training_ground as t


def for_touch(quality, *script, x=20, y=24):
    kick = (f"Kick: {quality}", "Metres either way: 0")
    return t.turn(t.penalty(x, y), Kind.PENALTY_TOUCH, None, *kick, *script)


@pytest.mark.parametrize(
    ("x", "y", "offered"), [(75, 35, True), (74, 35, False), (80, 20, True), (80, 19, False)]
)
def test_a_goal_is_on_offer_within_25_metres_of_the_posts(x, y, offered):
    assert (Call(Kind.PENALTY_GOAL) in legal_calls(t.penalty(x, y), t.HOME)) is offered


def test_the_other_side_has_no_call():
    assert legal_calls(t.penalty(), t.AWAY) == []


def test_the_kicker_takes_a_kick_at_goal():
    turn = t.turn(t.penalty(85), Kind.PENALTY_GOAL, None, *t.CONVERTED)
    assert (turn.one(KickedAtGoal).kicker, turn.state.score) == (t.KICKER, (3, 0))


def test_a_scrum_is_fed_by_the_side_with_the_penalty():
    turn = t.turn(t.penalty(), Kind.PENALTY_SCRUM, None, *t.SCRUM_WON)
    assert turn.one(Scrummed).side is t.HOME
    assert turn.came_off


def test_a_tap_keeps_the_ball_in_hand():
    turn = t.turn(t.penalty(), Kind.PENALTY_TAP, None)
    assert (turn.state.moment, turn.state.carrier) == (Moment.BALL_IN_HAND, turn.one(Tapped).player)
    assert turn.state.x > 50


def test_a_tap_near_the_line_is_no_try():
    assert 95 < t.turn(t.penalty(99), Kind.PENALTY_TAP, None).state.x < 100


@pytest.mark.parametrize(
    ("quality", "y", "ball"),
    [("excellent", 30, (60, 0)), ("good", 24, (52, 0)), ("good", 46, (52, 70)), ("poor", 24, (38, 0))],
)
def test_a_kick_for_touch_spends_50_40_or_30_metres_on_the_diagonal(quality, y, ball):
    found = ["Finding touch: in touch"] if quality == "poor" else []
    turn = for_touch(quality, *found, *t.LINE_OUT_WON, y=y)
    assert turn.one(Kicked).frame.ball == ball
    assert turn.set_pieces() == [("line-out", t.HOME)]
    assert turn.came_off


@pytest.mark.parametrize("quality", ["excellent", "good"])
def test_a_well_struck_kick_stops_at_the_five_metre_line(quality):
    assert for_touch(quality, *t.LINE_OUT_WON, x=90, y=10).one(Kicked).frame.ball == (95, 0)


def test_a_poor_kick_over_the_dead_ball_line_is_their_scrum_where_it_was_kicked():
    turn = for_touch("poor", *t.SCRUM_WON, x=90, y=10)
    assert turn.one(Kicked).outcome == "dead"
    assert (turn.one(Scrummed).side, turn.one(Scrummed).frame.ball) == (t.AWAY, (90, 10))


def test_a_poor_kick_that_stays_in_is_loose():
    turn = for_touch("poor", "Finding touch: stays in", "Race for the ball: defence")
    assert turn.one(Gathered).side is t.AWAY
    assert not turn.came_off


def test_a_poor_kick_from_midfield_has_not_the_length_to_find_touch():
    assert for_touch("poor", "Race for the ball: attack", y=35).one(Kicked).outcome == "in play"
