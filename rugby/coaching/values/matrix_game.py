"""The mixes that can't be exploited, where two sides choose at once and one's gain is the other's loss.

It is the simplex method on a table of a few dozen numbers. SciPy's solver, which the tests compare it with,
would take longer than all the rest of a turn.
"""

from msgspec import Struct

_TINY = 1e-11


class Solution(Struct, frozen=True):
    value: float  # what the side that picks a row can be sure of, on average
    rows: list[float]  # how often it picks each
    columns: list[float]


def solve(payoffs: list[list[float]]) -> Solution:
    """`payoffs[row][column]` goes to the side that picks the row."""
    height, width = len(payoffs), len(payoffs[0])
    # With every payoff turned into a positive cost, the best mix of rows is the most that can be
    # put on them in all without any column costing more than 1.
    ceiling = max(map(max, payoffs)) + 1
    tableau = [[*(ceiling - payoff for payoff in column), 1.0] for column in zip(*payoffs, strict=True)]
    tableau.append([*[-1.0] * height, 0.0])
    # Rows are labelled from 0, and columns after them.
    outside, inside = list(range(height)), list(range(height, height + width))
    while gains := [(label, at) for at, label in enumerate(outside) if tableau[-1][at] < -_TINY]:
        entering = min(gains)[1]  # by lowest label, which can't go round in circles
        _, _, leaving = min(
            (line[-1] / line[entering], label, at)
            for at, (label, line) in enumerate(zip(inside, tableau, strict=False))
            if line[entering] > _TINY
        )
        _pivot(tableau, leaving, entering)
        outside[entering], inside[leaving] = inside[leaving], outside[entering]

    total, shares = tableau[-1][-1], [0.0] * (height + width)
    for label, line in zip(inside, tableau, strict=False):
        if label < height:
            shares[label] = max(line[-1] / total, 0.0)
    for label, price in zip(outside, tableau[-1], strict=False):
        if label >= height:
            shares[label] = max(price / total, 0.0)
    return Solution(ceiling - 1 / total, shares[:height], shares[height:])


def _pivot(tableau: list[list[float]], leaving: int, entering: int) -> None:
    pivot = tableau[leaving][entering]
    scaled = [number / pivot for number in tableau[leaving]]
    scaled[entering] = 1 / pivot
    for at, line in enumerate(tableau):
        if at != leaving:
            factor, line[entering] = line[entering], 0.0
            tableau[at] = [number - factor * other for number, other in zip(line, scaled, strict=True)]
    tableau[leaving] = scaled
