"""What players cost, and the cap on a match squad. `bench/prices.py` checks that they are fair."""

from collections.abc import Iterable

from rugby.engine.squad import ATTRIBUTE_NAMES, STARTERS, Player

CAP = 1000
BENCH_DIVISOR = 4
SKILL_PRICE = 5


def price(player: Player) -> int:
    attributes = sum(getattr(player.attributes, name) for name in ATTRIBUTE_NAMES)
    return attributes + SKILL_PRICE * len(player.skills)


def squad_cost(players: Iterable[Player]) -> int:
    """The seven dearest count in full, wherever they start, so a star can't be hidden on the bench."""
    prices = sorted(map(price, players), reverse=True)
    return sum(prices[:STARTERS]) + sum(prices[STARTERS:]) // BENCH_DIVISOR
