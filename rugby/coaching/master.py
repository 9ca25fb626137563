"""The Master level: the mix that can't be exploited, leaning on the rival's habits as far as is safe.

It plays the best mix for a game in which the rival sticks to their habits some of the time, and otherwise
answers as well as anyone could (a restricted Nash response). The more calls it has seen, the more it trusts
the habits. It then gives up as much of that lean as it must to be safe from a rival who sees through it.
"""

from math import exp
from operator import mul

from rugby.coaching import habits
from rugby.coaching.values.matrix_game import solve
from rugby.coaching.values.payoff_matrix import PayoffMatrix
from rugby.engine.calls import Call
from rugby.engine.team import Team

_MOST_TRUST = 0.7
_CALLS_FOR_HALF_TRUST = 4
# In tries: the most that a rival who knew its mix could take from it in one turn.
MOST_EXPOSED = 0.008
_STRANGERS_LOOSENESS = 0.04  # in tries: a stranger is expected to favour the calls that do well


def attack(matrix: PayoffMatrix) -> list[float]:
    best = matrix.best
    if not matrix.replies:
        return best.rows
    return _lean(matrix, matrix.gains, best.rows, matrix.state.defence, matrix.replies)


def defence(matrix: PayoffMatrix) -> list[float]:
    gains = [[-gain for gain in column] for column in zip(*matrix.gains, strict=True)]
    return _lean(matrix, gains, matrix.best.columns, matrix.state.attack, matrix.calls)


def _lean(
    matrix: PayoffMatrix, gains: list[list[float]], safe: list[float], rival: Team, theirs: list[Call]
) -> list[float]:
    """`gains` has a row for each of its own calls, and a column for each of `theirs`."""
    seen = habits.times_seen(matrix.state, rival, theirs)
    if not seen:
        return safe
    against_safe = _against_each(gains, safe)
    sure_of = min(against_safe)
    weights = [exp(max((sure_of - gain) / _STRANGERS_LOOSENESS, -50)) for gain in against_safe]
    likely = [weight / sum(weights) for weight in weights]
    habit = habits.expected(matrix.state, rival, theirs, likely, memory=1.0)

    trust = _MOST_TRUST * seen / (seen + _CALLS_FOR_HALF_TRUST)
    on_habit = [trust * sum(map(mul, row, habit)) for row in gains]
    leaning = solve(
        [[base + (1 - trust) * gain for gain in row] for base, row in zip(on_habit, gains, strict=True)]
    ).rows
    exposed = sure_of - min(_against_each(gains, leaning))
    kept = MOST_EXPOSED / max(exposed, MOST_EXPOSED)
    return [cautious + kept * (bold - cautious) for cautious, bold in zip(safe, leaning, strict=True)]


def _against_each(gains: list[list[float]], mix: list[float]) -> list[float]:
    return [sum(map(mul, column, mix)) for column in zip(*gains, strict=True)]
