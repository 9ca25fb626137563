"""What players cost, and the cap on a match squad.

The price of an attribute or a skill follows what it adds to the score in simulated matches. After changing
one, or tuning the engine, run `bench/prices.py`.
"""

from collections.abc import Sequence
from functools import cache

from rugby.engine.squad import ATTRIBUTE_NAMES, MIN_ATTRIBUTE, STARTERS, Player, Skill

CAP = 2275
BENCH_DIVISOR = 16  # a replacement adds little: they play only once a starter has tired

# What the point that takes an attribute to `_ORDINARY` costs. Each point costs more than the one before,
# so that nobody gains much by piling up whatever suits one position best.
_POINT_PRICES = {
    "pace": 5.5,
    "footwork": 7.2,
    "strength": 5.8,
    "passing": 3.0,
    "kicking": 1.0,
    "handling": 3.1,
    "jumping": 2.0,
}
_ORDINARY = 12
_STEEPNESS = 0.07

# One player takes most kicks, and one jumps for most balls. A squad pays this for each point of its best.
SPECIALIST_POINT_PRICES = {"kicking": 20, "jumping": 16}
_SPECIALIST_FROM = 10

# Over this range, aggression gives away more in penalties than it wins in contact. So calm has a price.
_CALM, _HOT_HEADED = 11, 16
_CALM_POINT_PRICE = 4

SKILL_PRICES = {
    Skill.PASS: 20,
    Skill.ACCURATE: 16,
    Skill.STRONG_ARM: 11,
    Skill.HAIL_MARY_PASS: 5,
    Skill.NERVES_OF_STEEL: 10,
    Skill.DUMP_OFF: 20,
    Skill.SAFE_THROW: 2,
    Skill.STUNTY: -8,
    Skill.CATCH: 20,
    Skill.DIVING_CATCH: 4,
}


@cache
def attribute_price(name: str, value: int) -> int:
    if name == "aggression":
        return _CALM_POINT_PRICE * (_HOT_HEADED - min(max(value, _CALM), _HOT_HEADED))
    points = sum(1 + _STEEPNESS * (point - _ORDINARY) for point in range(MIN_ATTRIBUTE + 1, value + 1))
    return round(_POINT_PRICES[name] * points)


def specialist_price(name: str, best: int) -> int:
    return SPECIALIST_POINT_PRICES[name] * max(best - _SPECIALIST_FROM, 0)


def price(player: Player) -> int:
    attributes = sum(attribute_price(name, getattr(player.attributes, name)) for name in ATTRIBUTE_NAMES)
    return max(attributes + sum(SKILL_PRICES[skill] for skill in player.skills), 0)


def _specialists_cost(players: Sequence[Player]) -> int:
    return sum(
        specialist_price(name, max((getattr(player.attributes, name) for player in players), default=0))
        for name in SPECIALIST_POINT_PRICES
    )


def squad_cost(players: Sequence[Player]) -> int:
    """The seven dearest count in full, wherever they start, so a star can't be hidden on the bench."""
    prices = sorted(map(price, players), reverse=True)
    return sum(prices[:STARTERS]) + sum(prices[STARTERS:]) // BENCH_DIVISOR + _specialists_cost(players)
