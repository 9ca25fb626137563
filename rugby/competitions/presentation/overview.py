"""A competition as it stands, read in two queries, for the templates in `competitions/parts/`."""

from dataclasses import dataclass
from functools import cached_property
from itertools import chain, groupby

from django.db.models import F, OuterRef, Subquery

from rugby.coaching.computer import Level
from rugby.competitions.formats.format import Format, Progress
from rugby.competitions.formats.ties import LoserOf, PoolPlace, Source, Tie, WinnerOf
from rugby.competitions.models import Competition, Entrant, Fixture, Kind
from rugby.competitions.presentation import rounds, scorers, tables
from rugby.competitions.presentation.fixtures import ShownFixture, ShownSide
from rugby.competitions.presentation.tables import Table
from rugby.engine.team import SIDES, Side
from rugby.matches.models import Seat

_PLACES_TO_A_BRACKET = 4
_SEAT_NAMES = ("home_seat_name", "away_seat_name")
_COMPUTERS_NAMES = {Seat.name_of_computer(level) for level in Level}


@dataclass(frozen=True)
class Bracket:
    name: str  # "Plate"
    rounds: list[list[ShownFixture]]


class Overview:
    """Before the draw, only `entrants` and `entrant_of` can be used."""

    def __init__(self, competition: Competition) -> None:
        self.competition = competition

    @cached_property
    def entrants(self) -> list[Entrant]:
        return list(self.competition.entrants.select_related("manager"))

    def entrant_of(self, manager_id: int | None) -> Entrant | None:
        return next((each for each in self.entrants if manager_id and each.manager_id == manager_id), None)

    @cached_property
    def format(self) -> Format:
        return self.competition.format

    @cached_property
    def progress(self) -> Progress:
        return self.format.progress({key: score for key, row in self._rows.items() if (score := row.score)})

    @cached_property
    def fixtures(self) -> list[ShownFixture]:
        """In the order of play."""
        return [self._show(tie) for tie in self.format.ties]

    @property
    def live(self) -> list[ShownFixture]:
        return [fixture for fixture in self.fixtures if fixture.live]

    @property
    def ready(self) -> list[ShownFixture]:
        """The fixtures that could kick off: both sides are known, and have played all their earlier ones."""
        return [shown for shown in self.fixtures if shown.tie in self.progress.ready and not shown.live]

    @cached_property
    def tables(self) -> list[Table]:
        pools = range(len(self.progress.tables))
        return [Table.of(self.format, pool, self.progress, self.entrants, self.fixtures) for pool in pools]

    @property
    def who_goes_on(self) -> str:
        return tables.who_goes_on(self.format)

    @property
    def pools_over(self) -> bool:
        return all(fixture.played for fixture in self.fixtures if not fixture.tie.knock_out)

    @cached_property
    def brackets(self) -> list[Bracket]:
        """A bracket for every four places. An earlier round is shown in the best one that it leads to."""

        def first_place(fixture: ShownFixture) -> int:
            return ((fixture.tie.for_place or 1) - 1) // _PLACES_TO_A_BRACKET * _PLACES_TO_A_BRACKET + 1

        knock_outs = sorted((fixture for fixture in self.fixtures if fixture.tie.knock_out), key=first_place)
        return [
            Bracket(
                rounds.bracket_name(self.format, first, first + _PLACES_TO_A_BRACKET - 1),
                [list(same_round) for _, same_round in groupby(fixtures, lambda fixture: fixture.tie.round)],
            )
            for first, fixtures in groupby(knock_outs, first_place)
        ]

    def bracket_of(self, entrant: Entrant | None) -> int:
        """The index of the bracket that has the entrant's latest knock-out fixture, or else 0."""
        theirs = [
            (fixture.tie.round, number)
            for number, bracket in enumerate(self.brackets)
            for fixture in chain(*bracket.rounds)
            if entrant and fixture.has(entrant)
        ]
        return max(theirs, default=(0, 0))[1]

    @property
    def places(self) -> list[tuple[Entrant, str]]:
        """The final order of a finished competition, each entrant with the trophy that it won, if any."""
        placed = sorted((each.place, each) for each in self.entrants if each.place)
        return [(entrant, rounds.trophy(self.format, place)) for place, entrant in placed]

    @property
    def final(self) -> ShownFixture | None:
        return next((fixture for fixture in self.fixtures if fixture.tie.is_final), None)

    @cached_property
    def champion_took_part(self) -> bool:
        """False if the computer had the winning club, or did all the work for an absent manager."""
        return self.competition.entrants.trophy_winners().exists()

    @cached_property
    def top_scorers(self) -> list[scorers.Scorer]:
        return scorers.top_scorers(self.fixtures)

    @cached_property
    def best_try(self) -> scorers.ScoredTry | None:
        return scorers.best_try(self.fixtures)

    @cached_property
    def _rows(self) -> dict[str, Fixture]:
        by_id: dict[int | None, Entrant] = {entrant.pk: entrant for entrant in self.entrants}
        rows = self.competition.fixtures.annotate(
            home_now=F("match__home_score"), away_now=F("match__away_score"), began=F("match__started_at")
        )
        if self.competition.kind != Kind.SERIES:  # A series' clubs never change hands.
            names = Seat.objects.filter(match=OuterRef("match")).order_by().values("manager_name")
            rows = rows.annotate(**{_SEAT_NAMES[side]: Subquery(names.filter(side=side)) for side in SIDES})
        for row in rows:
            row.home, row.away = by_id.get(row.home_id), by_id.get(row.away_id)
        return {row.key: row for row in rows}

    def _show(self, tie: Tie) -> ShownFixture:
        row = self._rows[tie.key]
        home, away = (self._side(row, tie, side) for side in SIDES)
        return ShownFixture(row, tie, rounds.round_name(self.format, tie), (home, away), vars(row)["began"])

    def _side(self, row: Fixture, tie: Tie, side: Side) -> ShownSide:
        entrant, score = (row.home, row.away)[side], row.score
        to_come = "" if entrant else self._describe((tie.home, tie.away)[side])
        name = _manager_name(row, side, entrant) if entrant else ""
        if score:
            return ShownSide(entrant, to_come, score.points[side], score.winner is side, name)
        so_far = vars(row)[("home_now", "away_now")[side]] if row.stage == Fixture.Stage.LIVE else None
        return ShownSide(entrant, to_come, so_far, won=False, manager_name=name)

    def _describe(self, source: Source) -> str:
        if isinstance(source, PoolPlace):
            pool = rounds.pool_name(self.format, source.pool).replace("Table", "the table")
            return f"{rounds.ordinal(source.place)} in {pool}"
        if isinstance(source, WinnerOf | LoserOf):
            earlier, outcome = self._rows[source.tie], "Winner" if isinstance(source, WinnerOf) else "Loser"
            if earlier.home and earlier.away:
                return f"{outcome} of {earlier.home} v {earlier.away}"
        return "To be decided"


def _manager_name(row: Fixture, side: Side, entrant: Entrant) -> str:
    """Who had the club for this fixture. If it has changed hands since, the name comes from the match."""
    in_match: str | None = vars(row).get(_SEAT_NAMES[side])
    if in_match is None or (not entrant.is_computer and entrant.joined_at <= vars(row)["began"]):
        return entrant.manager_name
    return "" if in_match in _COMPUTERS_NAMES else in_match
