import pytest

from rugby.engine.calls import Kind
from rugby.engine.events import KickedAtGoal, LinedUp
from rugby.engine.outcomes import GoalAttempt
from rugby.engine.plays.goal_kicking import shot
from rugby.engine.referee.passage import Play
from rugby.engine.state import Moment
from tests.engine import training_ground as t


def conversion(*script, y=35):
    return t.go_to(Play.CONVERSION, t.open_play(99, y), *script)


def drop_goal(metres, *script):
    return t.turn(t.open_play(100 - metres), Kind.DROP_GOAL, Kind.HOLD, *script)


@pytest.mark.parametrize(
    ("script", "points"),
    [
        (["Kick at goal: excellent"], 2),
        (["Kick at goal: good", "On target: over"], 2),
        (["Kick at goal: good", "On target: wide"], 0),
        (["Kick at goal: poor", "On target: over"], 2),
        (["Kick at goal: poor", "On target: wide"], 0),
    ],
)
def test_made_or_missed_the_scoring_side_kicks_off_after_a_conversion(script, points):
    state = conversion(*script).state
    assert (state.score, state.moment, state.attacking) == ((points, 0), Moment.KICK_OFF, t.HOME)


@pytest.mark.parametrize("y", [2, 20, 35, 68])
def test_a_conversion_is_taken_in_line_with_the_try_and_within_a_good_kick(y):
    turn = conversion("Kick at goal: good", "On target: over", y=y)
    assert turn.all(LinedUp)[0].frame.ball[1] == y


@pytest.mark.parametrize(("quality", "length"), [("excellent", 50), ("good", 40), ("poor", 30)])
def test_a_kick_with_the_length_can_score(quality, length):
    aim = [] if quality == "excellent" else ["On target: over"]
    state = drop_goal(length, f"Kick at goal: {quality}", *aim).state
    assert (state.score, state.moment, state.attacking) == ((3, 0), Moment.KICK_OFF, t.HOME)


@pytest.mark.parametrize(("quality", "metres"), [("good", 41), ("poor", 31)])
def test_a_kick_without_the_length_never_does(quality, metres):
    assert drop_goal(metres, f"Kick at goal: {quality}").one(KickedAtGoal).outcome == "short"


def test_after_a_miss_the_nearest_defender_plays_on():
    missed = ("Kick at goal: good", "On target: wide")
    for turn in (drop_goal(20, *missed), t.turn(t.penalty(80), Kind.PENALTY_GOAL, None, *missed)):
        assert (turn.state.moment, turn.state.carrier) == (Moment.BALL_IN_HAND, t.THEIR + t.SWEEPER)
        assert (turn.state.score, turn.came_off) == ((0, 0), False)


@pytest.mark.parametrize(
    "harder",
    [
        (14, 75, 35, "conversion"),
        (14, 98, 35, "conversion"),
        (14, 90, 20, "conversion"),
        (14, 90, 35, GoalAttempt.DROP_GOAL),
        (10, 90, 35, "conversion"),
    ],
)
def test_it_is_easiest_from_ten_metres_in_front_with_a_tee_and_a_good_boot(harder):
    easy, hard = shot(t.RULES, 14, 90, 35, "conversion"), shot(t.RULES, *harder)
    assert hard.quality.chance("excellent") < easy.quality.chance("excellent")
    assert hard.aim("good").chance("over") < easy.aim("good").chance("over")
    assert hard.aim("poor").chance("over") < hard.aim("good").chance("over")
