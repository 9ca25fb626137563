"""The trophy cabinets: the manager's, and each club's."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Count, F, Q

from rugby.series.models import Series
from rugby.series.models.history import Standing
from rugby.series.world.club import Division
from rugby.series.world.numbers import PROMOTED

_PLATE, _BOWL = 5, 9  # the places of their winners
_NAMES = {
    "titles": "World Series",
    "cups": "First-division Cup",
    "second_titles": "Second-division title",
    "promotions": "Promotion",
    "second_cups": "Second-division Cup",
    "plates": "Plate",
    "bowls": "Bowl",
}


@dataclass(frozen=True)
class Honour:
    name: str
    times: int


@dataclass(frozen=True)
class Finish:
    """A club's line in a season's final table."""

    season: int
    division: int
    place: int
    standing: Standing


def of(series: Series) -> list[Honour]:
    """The honours that the manager has won, the greatest first."""

    def count(**wanted: object) -> Count:
        return Count("pk", filter=Q(**wanted))

    won = series.seasons.aggregate(
        titles=count(division=Division.FIRST, place=1),
        second_titles=count(division=Division.SECOND, place=1),
        promotions=count(next_division__lt=F("division")),
    ) | series.tournaments.aggregate(
        cups=count(division=Division.FIRST, place=1),
        second_cups=count(division=Division.SECOND, place=1),
        plates=count(place=_PLATE),
        bowls=count(place=_BOWL),
    )
    return _named(won)


def finishes(series: Series, club_id: int) -> list[Finish]:
    """The club's finish in each past season, the latest first."""
    return [
        Finish(season.number, division, place, standing)
        for season in series.seasons.only("series", "number", "packed_tables")
        for division, standings in season.tables.items()
        for place, standing in enumerate(standings, start=1)
        if standing.club_id == club_id
    ]


def of_a_club(past: Sequence[Finish], division: int, places_this_season: Sequence[int]) -> list[Honour]:
    tables = Counter((finish.division, finish.place) for finish in past)
    tournaments = Counter((finish.division, place) for finish in past for place in finish.standing.places)
    tournaments.update((division, place) for place in places_this_season)
    return _named(
        {
            "titles": tables[Division.FIRST, 1],
            "second_titles": tables[Division.SECOND, 1],
            "promotions": sum(tables[Division.SECOND, place + 1] for place in range(PROMOTED)),
            "cups": tournaments[Division.FIRST, 1],
            "second_cups": tournaments[Division.SECOND, 1],
        }
    )


def _named(won: dict[str, int]) -> list[Honour]:
    return [Honour(name, won[key]) for key, name in _NAMES.items() if won.get(key)]
