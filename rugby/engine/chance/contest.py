"""A contest is a value: the dice draw from it, the page shows it and the event records it."""

from fractions import Fraction
from functools import cache
from math import exp

from msgspec import Struct

from rugby.engine.rules import tuning

# Why the odds are what they are: a phrase and what it is worth, such as ("pace 17 v 13", 4).
# On a d6 test the worth is pips on the die; on any other, points on the log-odds scale.
Reason = tuple[str, int]

SCALE = 1000


class Contest(Struct, frozen=True, array_like=True):
    """Outcomes and their weights. A draw of `0 <= n < total` counts through the weights in order."""

    name: str
    outcomes: tuple[str, ...]
    weights: tuple[int, ...]
    reasons: tuple[Reason, ...] = ()
    # Only on a d6 test, where the face is the draw plus one: the lowest face that succeeds.
    needs: int | None = None

    @property
    def total(self) -> int:
        return sum(self.weights)

    def chance(self, outcome: str) -> Fraction:
        return Fraction(self.weights[self.outcomes.index(outcome)], self.total)

    def outcome_of(self, draw: int) -> str:
        index = 0
        for weight in self.weights:
            draw -= weight
            if draw < 0:
                return self.outcomes[index]
            index += 1  # noqa: SIM113 - the hottest loop in a match, and enumerate is slower
        raise ValueError(f"That draw is past the last outcome of {self.name}.")


class Roll(Struct, frozen=True, array_like=True):
    contest: Contest
    draw: int
    outcome: str


@cache
def shifted(percent: float, edge: int) -> int:
    """The weight, out of `SCALE`, of a `percent` chance moved by `edge` points on the log-odds scale."""
    odds = percent / (100 - percent) * exp(edge * tuning.LOG_ODDS_PER_POINT)
    return min(max(round(SCALE * odds / (1 + odds)), 1), SCALE - 1)


def edge_of(reasons: tuple[Reason, ...]) -> int:
    edge = 0
    for _, worth in reasons:
        edge += worth
    return edge


def either(name: str, outcomes: tuple[str, str], percent: float, *reasons: Reason) -> Contest:
    """The first outcome has a `percent` chance before the reasons shift it. It is never certain."""
    weight = shifted(percent, edge_of(reasons))
    return Contest(name, outcomes, (weight, SCALE - weight), reasons)


def either_or_neither(name: str, percent: float, *reasons: Reason) -> Contest:
    """The slice where neither side wins is taken first; the attack has `percent` of the rest."""
    weight = shifted(percent, edge_of(reasons))
    rest = 100 - tuning.NEITHER_SIDE_PERCENT
    weights = (weight * rest, (SCALE - weight) * rest, SCALE * tuning.NEITHER_SIDE_PERCENT)
    return Contest(name, ("attack", "defence", "neither"), weights, reasons)


def graded(name: str, outcomes: tuple[str, str, str], best: float, worst: float, *reasons: Reason) -> Contest:
    """Best, middling and worst. What makes the best likelier makes the worst rarer."""
    edge = edge_of(reasons)
    top, bottom = shifted(best, edge), shifted(worst, -edge)
    return Contest(name, outcomes, (top, max(SCALE - top - bottom, 1), bottom), reasons)


def weighted(name: str, weights: dict[str, int]) -> Contest:
    return Contest(name, tuple(weights), tuple(weights.values()))


@cache
def evenly(name: str, lowest: int, highest: int) -> Contest:
    """A whole number of metres, each as likely as the next."""
    outcomes = tuple(str(metres) for metres in range(lowest, highest + 1))
    return Contest(name, outcomes, (1,) * len(outcomes))


def counting(*reasons: Reason) -> tuple[Reason, ...]:
    """Only the reasons that are worth something."""
    return tuple([reason for reason in reasons if reason[1]])


@cache
def worth_of(attribute: str, difference: float) -> int:
    return round(difference * tuning.ATTRIBUTE_WEIGHT[attribute])


@cache
def versus(attribute: str, own: int, rival: int, whose: str = "") -> Reason:
    return f"{whose} {attribute} {own} v {rival}".lstrip(), worth_of(attribute, own - rival)


@cache
def rated(attribute: str, value: int, whose: str = "") -> Reason:
    """An attribute tested alone is measured against an ordinary professional's."""
    return f"{whose} {attribute} {value}".lstrip(), worth_of(attribute, value - tuning.ORDINARY[attribute])
