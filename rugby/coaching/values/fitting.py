"""Fitting the model to simulated matches. Only a maintainer runs this, and needs NumPy and scikit-learn.

A call's worth should be, on average, the worth of the turn that follows it. Both are linear in the fitted
terms once the mixes are fixed, so a round of matches gives the terms as one system of equations
(least-squares temporal differences). New terms give new mixes, so it takes a few rounds to settle.
"""

from statistics import fmean

import numpy as np
from msgspec import Struct
from msgspec.structs import astuple, replace
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from rugby.coaching.values import strength
from rugby.coaching.values.model import OCCASIONS, TERMS, Model, lateness
from rugby.coaching.values.play_endings import Ending
from rugby.coaching.values.scoreline import Scoring, stakes
from rugby.coaching.values.training_data import ENDING_TERMS, KINDS, TrainingData
from rugby.engine.calls import Kind
from rugby.engine.rules.edition import Edition

Array = NDArray[np.float64]

_FITTED = len(OCCASIONS) * ENDING_TERMS + len(KINDS)
# Where few turns speak for a term, it is pulled towards that of an ending like it, or else towards zero.
_LIKE = {
    Ending.LINE_BREAK_INTO_COVER: Ending.LINE_BREAK,
    Ending.KICK_REGATHERED: Ending.LINE_BREAK,
    **dict.fromkeys((Ending.RESTART_WON, Ending.TAPPED, Ending.SCRUM_WON), Ending.PASS_ARRIVES),
    **dict.fromkeys(
        (Ending.TACKLED_BY_THE_SWEEPER, Ending.SPILLED, Ending.OWN_SET_PIECE),
        Ending.TACKLED,
    ),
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
_PULL_ON_CALLS = 10.0
_USUAL_TRIM = 0.01  # in tries
_TURNS_APART = 6  # neighbouring turns say much the same about a match's result
_NUDGE, _STEPS = 0.05, 2
_USUAL_STRETCH = 0.3  # on the log scale

UNFITTED = Model(
    Scoring(seconds_a_try=150, converted=0.6, receivers_score_next=0.5, overtime=25),
    dict.fromkeys(strength.FEATURES, 0.0),
    {occasion: [0.0] * ENDING_TERMS for occasion in OCCASIONS},
    dict.fromkeys(Kind, 0.0),
)


def with_scoring(model: Model, matches: list[TrainingData]) -> Model:
    """How tries arrive, and whom they favour."""
    tries = [one for match in matches for one in match.tries]
    # Each try is a success for its scorers, and a failure for the other side.
    rows = np.array([[*one.advantages, {True: 1, False: -1, None: 0}[one.after_conceding]] for one in tries])
    regression = LogisticRegression(fit_intercept=False, solver="newton-cholesky")
    regression.fit(np.vstack([rows, -rows]), [1] * len(rows) + [0] * len(rows))
    *weights, receiving = (round(float(weight), 4) for weight in regression.coef_[0])
    scoring = Scoring(
        seconds_a_try=round(sum(match.seconds for match in matches) / len(tries), 1),
        converted=round(fmean(one.converted for one in tries), 3),
        receivers_score_next=round(float(1 / (1 + np.exp(-receiving))), 3),
        overtime=round(fmean(seconds for match in matches for seconds in match.overtimes), 1),
    )
    return replace(model, scoring=scoring, strength=dict(zip(strength.FEATURES, weights, strict=True)))


def with_endings(rules: Edition, model: Model, matches: list[TrainingData]) -> Model:
    """New terms for the endings and the calls."""
    left, right = _pulls(), np.zeros(_FITTED)
    for match in matches:
        played, change = _each_turn(rules, model, match)
        left -= played.factors.T @ change.factors
        right += played.factors.T @ change.known
    terms = [round(float(term), 5) for term in np.linalg.solve(left, right)]
    endings = {name: terms[n * ENDING_TERMS :][:ENDING_TERMS] for n, name in enumerate(OCCASIONS)}
    return replace(model, endings=endings, calls=dict(zip(KINDS, terms[-len(KINDS) :], strict=True)))


def with_rescaling(rules: Edition, model: Model, matches: list[TrainingData]) -> Model:
    """Stretch the time that tries take, and what the squads are worth, to forecast results best.

    Small errors from one turn to the next add up over a match, and real leads aren't lost quite as tries that
    arrive by chance would lose them. It is least squares, by the Gauss-Newton method.
    """

    def errors(stretches: Array) -> Array:
        stretched = _stretched(model, stretches)
        terms, found = _terms(stretched), []
        for number, match in enumerate(matches):
            turns = slice(number % _TURNS_APART, None, _TURNS_APART)
            found.append(match.result - _shares(rules, stretched, match, turns)[0].given(terms))
        return np.concatenate(found)

    stretches = np.zeros(3)
    for _ in range(_STEPS):
        now = errors(stretches)
        slopes = np.array([(now - errors(stretches + _NUDGE * one)) / _NUDGE for one in np.eye(3)])
        # A match counts as one piece of evidence against the pull, however many turns it has.
        pull = np.mean(now**2) * len(now) / len(matches) / _USUAL_STRETCH**2
        stretches += np.linalg.solve(slopes @ slopes.T + pull * np.eye(3), slopes @ now - pull * stretches)
    return _stretched(model, stretches)


def trimmed(rules: Edition, model: Model, matches: list[TrainingData]) -> Model:
    """Adjust only what each kind of call adds, until the dice's part after it is zero on average.

    New endings leave a small bias, since they are fitted to the mixes of the model before them.
    """
    terms, kinds = _terms(model), len(KINDS)
    effects, totals, variances = np.zeros((kinds, kinds)), np.zeros(kinds), np.full(kinds, 1e-3)
    for match in matches:
        played, change = _each_turn(rules, model, match)
        called, dice = np.sign(played.factors[:, -kinds:]).T * ~match.explored, change.given(terms)
        effects -= called @ change.factors[:, -kinds:]
        totals += called @ dice
        variances += abs(called) @ dice**2
    trusted = effects.T / variances
    trims = np.linalg.solve(trusted @ effects + np.eye(kinds) / _USUAL_TRIM**2, trusted @ totals)
    return replace(model, calls=dict(zip(KINDS, np.round(terms[-kinds:] + trims, 5).tolist(), strict=True)))


class _Shares(Struct, frozen=True):
    """The home side's share of the win at each of some turns, as a function of the fitted terms."""

    factors: Array
    known: Array

    def given(self, terms: Array) -> Array:
        return self.factors @ terms + self.known


def _shares(rules: Edition, model: Model, match: TrainingData, turns: slice) -> tuple[_Shares, _Shares]:
    """What `PayoffMatrix` would give for the calls that were played, and for the best mixes."""
    boards, edges = match.scoreboards[turns], match.advantages[turns] @ list(model.strength.values())
    at_stake = [stakes(model.scoring, rules, *pair) for pair in zip(boards, edges.tolist(), strict=True)]
    level, scored, conceded, goal = np.array(list(map(astuple, at_stake))).T
    a_try, sign = (scored + conceded) / 2, np.where(match.home_attacks[turns], 1, -1)
    times = np.array([(1, *lateness(board)) for board in boards])
    occasions = np.hstack([times, times * (scored / a_try - 1)[:, None]])

    def shares(amounts: NDArray[np.float32]) -> _Shares:
        endings = (occasions[:, :, None] * amounts[:, None, :ENDING_TERMS]).reshape(len(boards), -1)
        known = level + scored * amounts[:, Ending.TRY * TERMS] + goal * amounts[:, Ending.GOAL * TERMS]
        factors = np.hstack([endings, amounts[:, ENDING_TERMS:]]) * (sign * a_try)[:, None]
        return _Shares(factors, 0.5 + sign * (known - 0.5))

    return shares(match.played[turns]), shares(match.best[turns])


def _each_turn(rules: Edition, model: Model, match: TrainingData) -> tuple[_Shares, _Shares]:
    """The value of the two calls, and the change from there to the next turn's value, less the luck."""
    played, best = _shares(rules, model, match, slice(None))
    factors, known = np.vstack([best.factors[1:], np.zeros(_FITTED)]), np.append(best.known[1:], match.result)
    return played, _Shares(factors - played.factors, known - played.known - match.luck)


def _terms(model: Model) -> Array:
    return np.concatenate([*(model.endings[name] for name in OCCASIONS), [model.calls[k] for k in KINDS]])


def _stretched(model: Model, stretches: Array) -> Model:
    between, overtime, squads = np.exp(stretches).tolist()
    scoring = replace(
        model.scoring,
        seconds_a_try=round(between * model.scoring.seconds_a_try, 1),
        overtime=round(overtime * model.scoring.overtime, 1),
    )
    weights = {name: round(squads * weight, 4) for name, weight in model.strength.items()}
    return replace(model, scoring=scoring, strength=weights)


def _pulls() -> Array:
    """What is believed before any match is played, as a penalty on the squares of differences."""
    differences = np.eye(len(Ending))
    for ending, like in _LIKE.items():
        differences[ending, like] = -1
    firmness = [_FIRM_PULL if ending in _LIKE or ending in _NEAR_ZERO else _LIGHT_PULL for ending in Ending]
    endings = np.kron(differences.T @ np.diag(firmness) @ differences, np.diag(_PULL_BY_POWER))
    pulls = np.eye(_FITTED) * _PULL_ON_CALLS
    pulls[: -len(KINDS), : -len(KINDS)] = np.kron(np.eye(len(OCCASIONS)), endings)
    return pulls
