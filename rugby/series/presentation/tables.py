"""A season's tables and its calendar."""

from dataclasses import dataclass

from rugby.series.models import Series, Tournament
from rugby.series.models.history import Standing
from rugby.series.world import numbers
from rugby.series.world.club import Division
from rugby.series.world.venues import venues


@dataclass(frozen=True)
class TableRow:
    place: int
    standing: Standing
    mark: str  # "through" for the title or promotion, "down" for relegation
    is_own: bool


@dataclass(frozen=True)
class Table:
    division: int
    lines: list[TableRow]

    @classmethod
    def of(cls, division: int, standings: list[Standing], own_id: int) -> "Table":
        places = enumerate(standings, start=1)
        return cls(
            division,
            [TableRow(place, each, _mark(division, place), each.club_id == own_id) for place, each in places],
        )

    @property
    def own(self) -> TableRow:
        return next(line for line in self.lines if line.is_own)

    @property
    def around_own(self) -> "Table":
        """The top three, and the manager's club with its neighbours."""
        near = [line for line in self.lines if line.place <= 3 or abs(line.place - self.own.place) <= 1]
        return Table(self.division, near)

    @property
    def resumes_at(self) -> int | None:
        """The first place after any that are left out."""
        return next((line.place for row, line in enumerate(self.lines, 1) if line.place != row), None)


@dataclass(frozen=True)
class CalendarEntry:
    venue: str
    tournament: Tournament | None  # the manager's, once it has begun


def own_first(tables: dict[int, list[Standing]], own_division: int, own_id: int) -> list[Table]:
    return [
        Table.of(division, tables[division], own_id)
        for division in sorted(tables, key=lambda d: d != own_division)
    ]


def calendar(series: Series, season: int) -> list[CalendarEntry]:
    begun = series.tournaments.filter(season=season, is_own=True).defer("packed_news", "packed_stories")
    by_number = {tournament.number: tournament for tournament in begun}
    return [
        CalendarEntry(venue, by_number.get(at))
        for at, venue in enumerate(venues(series.seed, season), start=1)
    ]


def _mark(division: int, place: int) -> str:
    if division == Division.SECOND:
        return "through" if place <= numbers.PROMOTED else ""
    return "through" if place == 1 else "down" if place > numbers.DIVISION_SIZE - numbers.PROMOTED else ""
