"""The test of a kick, a feed or a throw: excellent, good or poor."""

from functools import cache

from rugby.engine.chance.contest import Contest, Reason, graded, rated
from rugby.engine.rules import tuning

QUALITIES = ("excellent", "good", "poor")
ADVANTAGE: Reason = ("after a miss-pass", tuning.ADVANTAGE_POINTS)


@cache
def quality_test(name: str, attribute: str, value: int, advantage: bool = False) -> Contest:
    reasons = (rated(attribute, value), ADVANTAGE) if advantage else (rated(attribute, value),)
    return graded(name, QUALITIES, tuning.EXCELLENT_PERCENT, tuning.POOR_PERCENT, *reasons)
