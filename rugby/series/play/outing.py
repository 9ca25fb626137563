"""The manager's club at one tournament."""

from functools import cached_property
from typing import Self

from django.db.models import QuerySet

from rugby.competitions.models import Entrant, Fixture
from rugby.competitions.presentation.board import Board
from rugby.competitions.presentation.fixtures import ShownFixture
from rugby.series.models import Series, Tournament
from rugby.series.world.founding import MANAGERS_CLUB


def latest_tournaments(series: Series) -> QuerySet[Tournament]:
    """Of both divisions, the manager's first."""
    latest = series.tournaments.filter(season=series.season, number=series.tournament)
    return latest.select_related("competition").order_by("-is_own")


class Outing:
    def __init__(self, tournament: Tournament) -> None:
        self.tournament, self.board = tournament, Board(tournament.competition)

    @classmethod
    def latest(cls, series: Series) -> Self:
        return cls(latest_tournaments(series)[0])

    @cached_property
    def entrant(self) -> Entrant:
        entrant: Entrant = self.board.entrants[self.tournament.club_ids.index(MANAGERS_CLUB)]
        return entrant

    @cached_property
    def fixtures(self) -> list[ShownFixture]:
        """As far as they are known."""
        return [shown for shown in self.board.fixtures if shown.has(self.entrant)]

    @property
    def played(self) -> list[ShownFixture]:
        return [shown for shown in self.fixtures if shown.played]

    @property
    def live(self) -> ShownFixture | None:
        """It stays so for a moment after full time, until its result is counted."""
        return next((shown for shown in self.fixtures if shown.live), None)

    @property
    def ready(self) -> ShownFixture | None:
        """The next fixture, if it could kick off now."""
        to_come = (shown for shown in self.fixtures if shown.fixture.stage == Fixture.Stage.TO_COME)
        return next((shown for shown in to_come if shown.tie in self.board.progress.ready), None)

    @property
    def begun(self) -> bool:
        return bool(self.played or self.live)

    def score(self, shown: ShownFixture) -> tuple[int, int]:
        """For and against."""
        rival = shown.rival_of(self.entrant)
        own = shown.sides[shown.sides[0] is rival]
        return own.points or 0, rival.points or 0
