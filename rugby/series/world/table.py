"""Series points, the table, and each club's target."""

from collections.abc import Iterable
from statistics import fmean

from msgspec.structs import replace

from rugby.engine.squad import STARTERS
from rugby.series.world import numbers
from rugby.series.world.board import Reason
from rugby.series.world.club import Club


def after_tournament(club: Club, place: int) -> Club:
    players = tuple(replace(player, yellow_cards=0) for player in club.players)
    return replace(club, players=players, places=(*club.places, place))


def standings(clubs: Iterable[Club]) -> list[Club]:
    """One division's table, which also seeds its next tournament.

    Clubs level on points are parted by their best places, then by the latest tournament. Before the first,
    last season's order stands.
    """
    return sorted(clubs, key=lambda club: (-club.points, sorted(club.places), club.places[-1:], club.rank))


def place_of(club: Club, division: Iterable[Club]) -> int:
    return [each.id for each in standings(division)].index(club.id) + 1


def strength(club: Club) -> float:
    """The mean worth of the best twelve, with the best seven counting double."""
    best = sorted((player.worth for player in club.players), reverse=True)[: numbers.TRAVELLING]
    return (sum(best) + sum(best[:STARTERS])) / (numbers.TRAVELLING + STARTERS)


def with_target(club: Club, division: Iterable[Club]) -> Club:
    lead = strength(club) - fmean(map(strength, division))
    target = next(place for place, needed in numbers.TARGETS[club.division].items() if lead >= needed)
    if Reason.RUN_DOWN in club.board.reasons:
        target = min(target, numbers.RUN_DOWN_TARGETS[club.division])
    return replace(club, target=target)
