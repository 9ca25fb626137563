"""Fitting the model to simulated matches. Only a maintainer runs this, and needs NumPy and scikit-learn.

A call's worth should be, on average, the worth of the turn that follows it. Both are linear in the fitted
terms once the mixes are fixed, so a round of matches gives the terms as one system of equations
(least-squares temporal differences). New terms give new mixes, so it takes a few rounds to settle.
"""

from collections.abc import Iterable
from itertools import pairwise
from random import Random
from statistics import fmean

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from rugby.coaching.coaches import LEVELS
from rugby.coaching.computer import Computer, Level
from rugby.coaching.simulation import Fixture, turns_of
from rugby.coaching.values import strength
from rugby.coaching.values.endings import Ending
from rugby.coaching.values.model import OCCASIONS, TERMS, Model
from rugby.coaching.values.reading import Reading, win_probability
from rugby.coaching.values.scoreline import Scoring
from rugby.engine import events as e
from rugby.engine.calls import Call, Kind
from rugby.engine.legal import legal_calls
from rugby.engine.outcomes import GoalAttempt
from rugby.engine.rules import laws
from rugby.engine.state import Moment, State
from rugby.engine.team import Side

Array = NDArray[np.float64]

EXPLORING = 0.04  # of calls are made at random, so that the rare ones are measured too
_KINDS = list(Kind)
_ENDING_TERMS = len(Ending) * TERMS
_FITTED = len(OCCASIONS) * _ENDING_TERMS + len(_KINDS)
# Where few turns speak for a term, it is pulled towards that of an ending like it, or else towards zero.
_LIKE = {
    Ending.LINE_BREAK_INTO_COVER: Ending.LINE_BREAK,
    Ending.KICK_REGATHERED: Ending.LINE_BREAK,
    **dict.fromkeys((Ending.RESTART_WON, Ending.TAPPED, Ending.SCRUM_WON), Ending.PASS_ARRIVES),
    **dict.fromkeys((Ending.TACKLED_BY_THE_SWEEPER, Ending.SPILLED, Ending.OWN_SET_PIECE), Ending.TACKLED),
    Ending.THEIR_SET_PIECE: Ending.KICK_FIELDED,
    Ending.TACKLED_OVER_THE_LINE: Ending.OWN_SET_PIECE,
    **dict.fromkeys(
        (Ending.RESTART_RECEIVED, Ending.SCRUM_LOST, Ending.MISSED_GOAL, Ending.KICK_INTO_THE_IN_GOAL),
        Ending.KICK_FIELDED,
    ),
}
_NEAR_ZERO = (
    Ending.TRY,
    Ending.GOAL,
    Ending.HALF_ENDS,
    *(ending for ending in Ending if ending > Ending.RECEIVERS_OPENING),
)
_FIRM_PULL, _LIGHT_PULL = 0.3, 0.01
_PULL_BY_POWER = (1, 2)
_PULL_ON_CALLS = 3.0
_USUAL_TRIM = 0.01  # in tries

UNFITTED = Model(
    Scoring(seconds_a_try=150, converted=0.6, receivers_score_next=0.5, overtime=25),
    dict.fromkeys(strength.FEATURES, 0.0),
    {occasion: [0.0] * _ENDING_TERMS for occasion in OCCASIONS},
    dict.fromkeys(Kind, 0.0),
)


class Try(Struct, frozen=True):
    advantages: list[float]  # the scorers'
    after_conceding: bool | None  # None for the first try of a match
    converted: bool


class Evidence(Struct, frozen=True):
    """From one match. Each turn is a row of `weighed @ terms = wanted`, and counts as `made` says."""

    made: Array
    weighed: Array
    wanted: Array
    tries: list[Try]
    seconds: int
    overtimes: list[int]


class _Explorer(Computer):
    def __init__(self, level: Level, model: Model, exploring: float) -> None:
        super().__init__(level, model)
        self._exploring = exploring

    def call(self, state: State, side: Side, rng: Random) -> Call:
        if rng.random() < self._exploring:
            return rng.choice(legal_calls(state, side)[:-1])
        return super().call(state, side, rng)


def evidence_of(model: Model, exploring: float, fixture: Fixture) -> Evidence:
    """Both sides are played by `model`, at the level that the fixture's home coach names."""
    computer = _Explorer(LEVELS[fixture.home_coach], model, exploring)
    turns, readings = [], []
    for state, events in turns_of(fixture, (computer, computer)):
        turns.append((state, events))
        readings += [] if state.over else [computer.read(state)]

    played, best = [], []
    for reading, (_, (revealed, *_)) in zip(readings, turns[1:], strict=True):
        assert isinstance(revealed, e.Revealed)
        column = reading.replies.index(revealed.reply) if revealed.reply else 0
        played.append(_home_share(reading, [(reading.calls.index(revealed.call), column, 1.0)]))
        rows, columns = enumerate(reading.best.rows), list(enumerate(reading.best.columns))
        best.append(_home_share(reading, [(i, j, a * b) for i, a in rows for j, b in columns if a * b > 0]))
    result = np.append(np.zeros(_FITTED), win_probability(turns[-1][0]))
    before, after = np.array(played), np.array([*best[1:], result])
    ends = (event for _, events in turns for event in events if isinstance(event, e.PeriodEnded | e.FullTime))
    last = turns[-1][0]
    overtimes = [end.clock - last.rules.half_seconds for end in ends if end.period <= laws.HALVES]
    change = after - before
    return Evidence(before[:, :-1], -change[:, :-1], change[:, -1], _tries(turns), last.elapsed, overtimes)


class Fit:
    """Gathers evidence, and makes a better model of it."""

    def __init__(self) -> None:
        self._tries: list[Try] = []
        self._overtimes: list[int] = []
        self._seconds = 0

    def round(self, model: Model, matches: Iterable[Evidence]) -> Model:
        """New terms for the endings and calls, from matches that `model` played."""
        left, right = _pulls(), np.zeros(_FITTED)
        for match in map(self._noted, matches):
            left += match.made.T @ match.weighed
            right += match.made.T @ match.wanted
        terms = [round(float(term), 5) for term in np.linalg.solve(left, right)]
        endings = {name: terms[n * _ENDING_TERMS :][:_ENDING_TERMS] for n, name in enumerate(OCCASIONS)}
        return replace(model, endings=endings, calls=dict(zip(_KINDS, terms[-len(_KINDS) :], strict=True)))

    def trimmed(self, model: Model, matches: Iterable[Evidence]) -> Model:
        """Adjust only what each kind of call adds, until the dice's part after it is zero on average.

        A round leaves a small bias, since it measures the mixes of the model before it.
        """
        terms = np.concatenate([*model.endings.values(), list(model.calls.values())])
        kinds = len(_KINDS)
        effects, totals, variances = np.zeros((kinds, kinds)), np.zeros(kinds), np.full(kinds, 1e-3)
        for match in map(self._noted, matches):
            called, dice = np.sign(match.made[:, -kinds:]).T, match.wanted - match.weighed @ terms
            effects += called @ match.weighed[:, -kinds:]
            totals += called @ dice
            variances += abs(called) @ dice**2
        trusted = effects.T / variances
        trims = np.linalg.solve(trusted @ effects + np.eye(kinds) / _USUAL_TRIM**2, trusted @ totals)
        return replace(
            model, calls=dict(zip(_KINDS, np.round(terms[-kinds:] + trims, 5).tolist(), strict=True))
        )

    def rescored(self, model: Model) -> Model:
        """How tries arrive and whom they favour, from every round so far."""
        from sklearn.linear_model import LogisticRegression

        tries = self._tries
        # Each try is a success for its scorers, and a failure for the other side.
        rows = np.array(
            [[*one.advantages, {True: 1, False: -1, None: 0}[one.after_conceding]] for one in tries]
        )
        regression = LogisticRegression(fit_intercept=False, solver="newton-cholesky")
        regression.fit(np.vstack([rows, -rows]), [1] * len(rows) + [0] * len(rows))
        *weights, receiving = (round(float(weight), 4) for weight in regression.coef_[0])
        scoring = Scoring(
            seconds_a_try=round(self._seconds / len(tries), 1),
            converted=round(fmean(one.converted for one in tries), 3),
            receivers_score_next=round(float(1 / (1 + np.exp(-receiving))), 3),
            overtime=round(fmean(self._overtimes), 1),
        )
        return replace(model, scoring=scoring, strength=dict(zip(strength.FEATURES, weights, strict=True)))

    def _noted(self, match: Evidence) -> Evidence:
        self._tries += match.tries
        self._overtimes += match.overtimes
        self._seconds += match.seconds
        return match


def _pulls() -> Array:
    """What is believed before any match is played, as a penalty on the squares of differences."""
    differences = np.eye(len(Ending))
    for ending, like in _LIKE.items():
        differences[ending, like] = -1
    firmness = [_FIRM_PULL if ending in _LIKE or ending in _NEAR_ZERO else _LIGHT_PULL for ending in Ending]
    endings = np.kron(differences.T @ np.diag(firmness) @ differences, np.diag(_PULL_BY_POWER))
    pulls = np.eye(_FITTED) * _PULL_ON_CALLS
    pulls[: -len(_KINDS), : -len(_KINDS)] = np.kron(np.eye(len(OCCASIONS)), endings)
    return pulls


def _home_share(reading: Reading, cells: list[tuple[int, int, float]]) -> Array:
    """What `Reading` would give for a mix of cells: the factor of each fitted term, and then the rest."""
    endings, calls, known = [0.0] * _ENDING_TERMS, [0.0] * len(_KINDS), 0.0
    for row, column, often in cells:
        for call in (reading.calls[row], *reading.replies[column : column + 1]):
            calls[_KINDS.index(call.kind)] += often
        for ending, chance, x in reading.forecasts[row][column]:
            known += often * chance * reading.scores.get(ending, 0)
            for power in range(TERMS):
                endings[ending * TERMS + power] += often * chance * (x / laws.HALFWAY - 1) ** power
    occasions = np.outer((1, reading.skew), (1, *reading.lateness))
    factors = np.concatenate((np.outer(occasions, endings).ravel(), calls, [0]))
    factors *= reading.home_share(1) - reading.home_share(0)
    factors[-1] = reading.home_share(known)
    return factors


def _tries(turns: list[tuple[State, list[e.Event]]]) -> list[Try]:
    """The sides are taken as they stood at the last kick-off, since scoring is itself tiring."""
    tries: list[Try] = []
    kick_off, last_scorers = turns[0][0], None
    for (before, _), (after, events) in pairwise(turns):
        for side in (event.side for event in events if isinstance(event, e.TryScored)):
            sign = 1 if side is kick_off.attacking else -1
            advantages = [sign * advantage for advantage in strength.advantages(kick_off)]
            advantages[-1] = len(before.teams[side].playing()) - len(before.teams[side.other].playing())
            kicks = [event for event in events if isinstance(event, e.KickedAtGoal)]
            converted = any(kick.attempt is GoalAttempt.CONVERSION and kick.points for kick in kicks)
            tries.append(
                Try(advantages, None if last_scorers is None else side is not last_scorers, converted)
            )
            last_scorers = side
        kick_off = after if after.moment is Moment.KICK_OFF else kick_off
    return tries
