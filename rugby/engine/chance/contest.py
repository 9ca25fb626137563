"""A contest is a value: the dice draw from it, the page shows it and the event records it."""

from fractions import Fraction
from functools import cache
from math import exp
from typing import Generic, TypeVar

from msgspec import Struct

from rugby.engine.chance.names import Name
from rugby.engine.chance.reasons import Reason, edge_of
from rugby.engine.outcomes import Party
from rugby.engine.rules.edition import Edition

SCALE = 1000
# The size of a point, the unit in which every edition gives its edges.
LOG_ODDS_PER_POINT = 0.08

# One of the codes in `outcomes`, a kind of call, a number of metres or a shirt.
Outcome = TypeVar("Outcome", bound=str, covariant=True)
Code = TypeVar("Code", bound=str)

_PARTIES = (Party.ATTACK, Party.DEFENCE, Party.NEITHER)


class Contest(Struct, Generic[Outcome], frozen=True, array_like=True, gc=False):
    """Outcomes and their weights. A draw of `0 <= n < total` counts through the weights in order."""

    name: str  # a `Name`, but any record's dice can be checked, whatever it calls its contests
    outcomes: tuple[Outcome, ...]
    weights: tuple[int, ...]
    reasons: tuple[Reason, ...] = ()
    # Only on a d6 test, where the face is the draw plus one: the lowest face that succeeds.
    needs: int | None = None

    @property
    def total(self) -> int:
        return sum(self.weights)

    def chance(self, outcome: str) -> Fraction:
        return Fraction(self.weights[self.outcomes.index(outcome)], self.total)

    def outcome_of(self, draw: int) -> Outcome:
        index = 0
        for weight in self.weights:
            draw -= weight
            if draw < 0:
                return self.outcomes[index]
            index += 1  # noqa: SIM113 - the hottest loop in a match, and enumerate is slower
        raise ValueError(f"That draw is past the last outcome of {self.name}.")


class Roll(Struct, frozen=True, array_like=True, gc=False):
    contest: Contest[str]
    draw: int
    outcome: str


@cache
def shifted(percent: float, edge: int) -> int:
    """The weight, out of `SCALE`, of a `percent` chance moved by `edge` points on the log-odds scale."""
    if percent in (0, 100):  # No edition has these, but a simulation may try "never" and "always".
        return SCALE if percent else 0
    odds = percent / (100 - percent) * exp(edge * LOG_ODDS_PER_POINT)
    return min(max(round(SCALE * odds / (1 + odds)), 1), SCALE - 1)


def either(name: Name, outcomes: tuple[Code, Code], percent: float, *reasons: Reason) -> Contest[Code]:
    """The first outcome has a `percent` chance before the reasons shift it."""
    weight = shifted(percent, edge_of(reasons))
    return Contest(name, outcomes, (weight, SCALE - weight), reasons)


def either_or_neither(rules: Edition, name: Name, percent: float, *reasons: Reason) -> Contest[Party]:
    """The slice where neither side wins is taken first; the attack has `percent` of the rest."""
    weight, neither = shifted(percent, edge_of(reasons)), rules.neither_side_percent
    weights = (weight * (100 - neither), (SCALE - weight) * (100 - neither), SCALE * neither)
    return Contest(name, _PARTIES, weights, reasons)


def graded(
    name: Name, outcomes: tuple[Code, Code, Code], best: float, worst: float, *reasons: Reason
) -> Contest[Code]:
    """Best, middling and worst. What makes the best likelier makes the worst rarer."""
    edge = edge_of(reasons)
    top, bottom = shifted(best, edge), shifted(worst, -edge)
    return Contest(name, outcomes, (top, max(SCALE - top - bottom, 1), bottom), reasons)


def with_the_rest(first: int, second: int) -> tuple[int, int, int]:
    """The weights of nothing happening and of two mishaps, which under changed rules may leave no room."""
    return max(SCALE - first - second, 0), first, second


def weighted(name: Name, weights: dict[Code, int]) -> Contest[Code]:
    return Contest(name, tuple(weights), tuple(weights.values()))


@cache
def evenly(name: Name, lowest: int, highest: int) -> Contest[str]:
    """A whole number, each as likely as the next."""
    outcomes = tuple(str(number) for number in range(lowest, highest + 1))
    return Contest(name, outcomes, (1,) * len(outcomes))
