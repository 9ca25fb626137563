"""Scaling a squad down until it is within the cap."""

from bisect import bisect_left
from copy import copy
from typing import NamedTuple

from django.db import transaction

from rugby.clubs.line_up import team_sheet
from rugby.clubs.models import Club, Player
from rugby.engine.squad import ATTRIBUTE_NAMES, MIN_ATTRIBUTE

# Aggression is left alone, because lowering it raises a player's price.
_SCALED = [name for name in ATTRIBUTE_NAMES if name != "aggression"]


class Fit(NamedTuple):
    cost_before: int
    cost: int
    share_taken: float  # of all the points of the attributes that are scaled


@transaction.atomic
def fit_to_cap(club: Club) -> Fit:
    """Lower every player by the same proportion, and by no more than it takes. Raises `CannotFieldError`."""
    club = Club.objects.select_for_update(no_key=True).get(pk=club.pk)
    players = list(club.players.select_for_update())
    points = _points_in_order_of_loss(players)

    def without(count: int) -> list[Player]:
        lowered = list(map(copy, players))
        for index, name in points[:count]:
            setattr(lowered[index], name, getattr(lowered[index], name) - 1)
        return lowered

    before = team_sheet(club, players)
    if before.within_cap:
        return Fit(before.cost, before.cost, 0)
    taken = bisect_left(range(len(points)), True, key=lambda n: team_sheet(club, without(n)).within_cap)
    Player.objects.bulk_update(without(taken), _SCALED)
    total = sum(getattr(player, name) for player in players for name in _SCALED)
    return Fit(before.cost, team_sheet(club).cost, taken / total)


def _points_in_order_of_loss(players: list[Player]) -> list[tuple[int, str]]:
    """Each point, as its player's index and attribute, in the order that a shrinking scale rounds it away."""
    points = [
        ((point - 0.5) / getattr(player, name), index, name)
        for name in _SCALED
        for index, player in enumerate(players)
        for point in range(MIN_ATTRIBUTE + 1, getattr(player, name) + 1)
    ]
    return [(index, name) for _, index, name in sorted(points, reverse=True)]
