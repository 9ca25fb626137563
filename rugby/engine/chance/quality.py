"""The test of a kick, a feed or a throw: excellent, good or poor."""

from functools import cache

from rugby.engine.chance.contest import Contest, graded
from rugby.engine.chance.names import Name
from rugby.engine.chance.reasons import after_a_miss_pass, rated
from rugby.engine.outcomes import Quality
from rugby.engine.rules.edition import Edition

QUALITIES = (Quality.EXCELLENT, Quality.GOOD, Quality.POOR)


@cache
def quality_test(
    rules: Edition, name: Name, attribute: str, value: int, advantage: bool = False
) -> Contest[Quality]:
    reasons = [rated(rules, attribute, value), *([after_a_miss_pass(rules, attribute)] if advantage else [])]
    return graded(name, QUALITIES, rules.excellent_percent, rules.poor_percent, *reasons)
