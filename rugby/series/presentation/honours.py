"""The trophy cabinet."""

from dataclasses import dataclass

from django.db.models import Count, F, Q

from rugby.series.models import Series
from rugby.series.world.club import Division

_PLATE, _BOWL = 5, 9  # the places of their winners


@dataclass(frozen=True)
class Honour:
    name: str
    times: int


def of(series: Series) -> list[Honour]:
    """Those that the club has won, the greatest first."""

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
    names = {
        "titles": "World Series",
        "cups": "First-division Cup",
        "second_titles": "Second-division title",
        "promotions": "Promotion",
        "second_cups": "Second-division Cup",
        "plates": "Plate",
        "bowls": "Bowl",
    }
    return [Honour(name, won[key]) for key, name in names.items() if won[key]]
