"""What players cost, and the cap on a match squad. `bench/prices.py` checks that they are fair."""

from collections.abc import Iterable

from rugby.engine.squad import ATTRIBUTE_NAMES, STARTERS, Player, Skill

CAP = 1000
BENCH_DIVISOR = 4


def attribute_price(name: str, value: int) -> int:
    return value


def skill_price(skill: Skill) -> int:
    return 0 if skill is Skill.STUNTY else 5


def price(player: Player) -> int:
    attributes = sum(attribute_price(name, getattr(player.attributes, name)) for name in ATTRIBUTE_NAMES)
    return attributes + sum(map(skill_price, player.skills))


def squad_cost(players: Iterable[Player]) -> int:
    """The seven dearest count in full, wherever they start, so a star can't be hidden on the bench."""
    prices = sorted(map(price, players), reverse=True)
    return sum(prices[:STARTERS]) + sum(prices[STARTERS:]) // BENCH_DIVISOR
