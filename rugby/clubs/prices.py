"""What players cost, and the cap on a match squad.

A price follows what the thing adds to the score in simulated matches. After changing one, or tuning the
engine, run `bench/prices.py`.
"""

from collections.abc import Iterable
from functools import cache

from rugby.engine.passing import grade
from rugby.engine.squad import ATTRIBUTE_NAMES, STARTERS, Player, Skill

CAP = 2400
BENCH_DIVISOR = 6

# What the point that takes an attribute to `_ORDINARY` costs. Each one above costs a little more than the
# last, so that nobody gains much by buying only what is priced a little too low.
_POINT_PRICES = {
    "pace": 6.0,
    "footwork": 5.5,
    "strength": 11.0,
    "passing": 1.5,
    "kicking": 1.0,
    "handling": 1.0,
    "jumping": 1.5,
}
_ORDINARY = 12
_STEEPNESS = 0.035
# Points up to here cost less than they are worth, so a useless player saves little more than a poor one.
_POOR = 6
_POOR_SHARE = 0.2

# On top of the points, for grades 1 to 6 on the d6.
_GRADE_PRICES = {"passing": (0, 0, 0, 12, 30, 34), "handling": (0, 0, 4, 20, 28, 30)}

# Aggression costs a side more in penalties than it wins in contact, so it is calm that has a price.
_HOT_HEADED = 16
_CALM_POINT_PRICE = 2

SKILL_PRICES = {
    Skill.PASS: 20,
    Skill.ACCURATE: 16,
    Skill.STRONG_ARM: 9,
    Skill.HAIL_MARY_PASS: 4,
    Skill.NERVES_OF_STEEL: 8,
    Skill.DUMP_OFF: 18,
    Skill.SAFE_THROW: 3,
    Skill.STUNTY: -4,
    Skill.CATCH: 20,
    Skill.DIVING_CATCH: 4,
}


@cache
def attribute_price(name: str, value: int) -> int:
    if name == "aggression":
        return _CALM_POINT_PRICE * max(_HOT_HEADED - value, 0)
    points = sum(
        _POOR_SHARE if point <= _POOR else 1 + _STEEPNESS * (point - _ORDINARY)
        for point in range(2, value + 1)
    )
    grades = _GRADE_PRICES.get(name)
    return round(_POINT_PRICES[name] * points) + (grades[grade(value) - 1] if grades else 0)


def price(player: Player) -> int:
    attributes = sum(attribute_price(name, getattr(player.attributes, name)) for name in ATTRIBUTE_NAMES)
    return max(attributes + sum(SKILL_PRICES[skill] for skill in player.skills), 0)


def squad_cost(players: Iterable[Player]) -> int:
    """The seven dearest count in full, wherever they start, so a star can't be hidden on the bench."""
    prices = sorted(map(price, players), reverse=True)
    return sum(prices[:STARTERS]) + sum(prices[STARTERS:]) // BENCH_DIVISOR
