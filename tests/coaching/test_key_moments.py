import pytest

from rugby.coaching.key_moments import KeyMoment, key_moment
from rugby.coaching.simulation import SeededDice
from rugby.engine.athlete import Status
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.engine.state import Moment
from rugby.engine.team import Side
from rugby.engine.turn import start_match

KICK_OFF, _ = start_match(STARTER_CLUBS[0].squad, STARTER_CLUBS[1].squad, SeededDice("any"))
LATE = {"period": 2, "clock": KICK_OFF.rules.half_seconds - 1}


def state(points=0, statuses=(Status.PLAYING, Status.PLAYING), **fields):
    made = KICK_OFF.copy()
    made.teams[0].points = points
    for team, status in zip(made.teams, statuses, strict=True):
        team.athletes[0].status = status
    for name, value in ({"moment": Moment.BALL_IN_HAND, "attacking": Side.HOME} | fields).items():
        setattr(made, name, value)
    return made


@pytest.mark.parametrize(
    ("before", "after", "found"),
    [
        (state(), state(clock=9, attacking=Side.AWAY), None),
        (state(), state(points=7, period=2), KeyMoment.HALF_TIME),
        (state(**LATE), state(period=3), KeyMoment.SUDDEN_DEATH),
        (state(), state(points=5), KeyMoment.SCORE),
        (state(), state(statuses=(Status.SIN_BIN, Status.PLAYING)), KeyMoment.PLAYER_LOST),
        (state(), state(statuses=(Status.REPLACED, Status.SENT_OFF)), None),
        (state(), state(x=80), KeyMoment.CHANCE),
        (state(), state(x=80, moment=Moment.LINE_BREAK, attacking=Side.AWAY), KeyMoment.DANGER),
        (state(x=80), state(x=85), None),
        (state(15), state(15, x=80), None),
        (state(), state(moment=Moment.LINE_BREAK), None),
        (state(), state(moment=Moment.PENALTY), None),
        (state(**LATE), state(moment=Moment.LINE_BREAK, attacking=Side.AWAY, **LATE), KeyMoment.LINE_BREAK),
        (state(**LATE), state(moment=Moment.PENALTY, **LATE), KeyMoment.PENALTY),
        (state(**LATE), state(moment=Moment.PENALTY, attacking=Side.AWAY, **LATE), None),
        (state(7, period=2), state(7, **LATE), KeyMoment.CLOSE_FINISH),
        (state(8, period=2), state(8, **LATE), None),
        (state(7, **LATE), state(7, **LATE), None),
        (state(**LATE), state(5, moment=Moment.FULL_TIME, **LATE), None),
    ],
)
def test_what_a_turn_brings_the_home_manager(before, after, found):
    assert key_moment(before, after, Side.HOME) is found
