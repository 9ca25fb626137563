"""Who is likely to win from here: a logistic model fitted by `manage.py fit_win_probability`."""

import json
from functools import cache
from importlib.resources import files
from math import exp, sqrt
from operator import mul

from rugby.engine.rules import laws
from rugby.engine.state import Moment, State
from rugby.engine.team import Side, Team

WEIGHTS_FILE = "win_probability.json"
FEATURES = (
    "lead",
    "lead in whole tries",
    "ahead late",
    "ball",
    "ground",
    "line break",
    "restart",
    "penalty",
    "extra men",
    "pace",
    "footwork",
    "strength",
    "passing",
    "handling",
)
_OVERTIME_SECONDS = 25  # a period runs on past its time by about this much


def win_probability(state: State) -> float:
    """The share of the match points that the home side can expect; a draw is half."""
    if state.over:
        return 0.5 if state.winner is None else float(state.winner is Side.HOME)
    return predict(features(state), fitted_weights())


def predict(values: list[float], weights: list[float]) -> float:
    return 1 / (1 + exp(-max(min(sum(map(mul, values, weights)), 30), -30)))


@cache
def fitted_weights() -> list[float]:
    weights = json.loads(files(__package__).joinpath(WEIGHTS_FILE).read_text())
    return [weights[name] for name in FEATURES]


def features(state: State) -> list[float]:
    """In `FEATURES` order, each positive for the home side, so that the model favours neither end."""
    seconds = max(state.seconds_left, 0) + state.rules.half_seconds * (state.period == 1)
    if state.sudden_death:
        seconds = _OVERTIME_SECONDS
    # What has happened counts for more as time runs out, and who is the better side for less.
    root = sqrt(seconds + _OVERTIME_SECONDS)
    soon, long_run = 10 / root, root / 30
    home, away = state.teams
    lead = home.points - away.points
    ahead = (lead > 0) - (lead < 0)
    ball = 1 if state.attacking is Side.HOME else -1
    restart = state.moment in (Moment.KICK_OFF, Moment.DROP_OUT)
    ours, theirs = _attributes(home), _attributes(away)
    return [
        lead / 7 * soon,
        ahead * (abs(lead) // 8) * soon,
        ahead * soon**2,
        ball * soon * (not restart),
        ball * soon * (state.x - laws.HALFWAY) / laws.HALFWAY,
        ball * soon * (state.moment is Moment.LINE_BREAK),
        ball * soon * restart,
        ball * soon * (state.moment is Moment.PENALTY),
        len(home.playing()) - len(away.playing()),
        *((own - rival) * long_run for own, rival in zip(ours, theirs, strict=True)),
    ]


def _attributes(team: Team) -> list[float]:
    rows = [(a.pace, a.footwork, a.strength, a.passing, a.handling) for a in team.playing()]
    return [sum(column) / len(rows) for column in zip(*rows, strict=True)]
