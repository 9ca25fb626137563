"""The fixtures of the manager's club in one tournament: those played, the one under way and the next."""

from functools import cached_property
from typing import Self

from django.db.models import QuerySet

from rugby.competitions.models import Entrant, Fixture
from rugby.competitions.presentation.fixtures import ShownFixture
from rugby.competitions.presentation.overview import Overview
from rugby.series.models import Series, Tournament


def latest_tournaments(series: Series) -> QuerySet[Tournament]:
    """The latest tournament of each division. That of the manager's division comes first."""
    latest = series.tournaments.filter(season=series.season, number=series.tournament)
    return latest.select_related("competition").order_by("-is_own")


class OwnFixtures:
    def __init__(self, tournament: Tournament) -> None:
        self.tournament, self.overview = tournament, Overview(tournament.competition)

    @classmethod
    def latest(cls, series: Series) -> Self:
        return cls(latest_tournaments(series)[0])

    @cached_property
    def entrant(self) -> Entrant:
        entrant: Entrant = self.overview.entrants[self.tournament.club_ids.index(self.tournament.own_club_id)]
        return entrant

    @cached_property
    def known(self) -> list[ShownFixture]:
        """A knock-out fixture is left out until the club is known to be in it."""
        return [shown for shown in self.overview.fixtures if shown.has(self.entrant)]

    @property
    def played(self) -> list[ShownFixture]:
        return [shown for shown in self.known if shown.played]

    @property
    def live(self) -> ShownFixture | None:
        """A fixture is still live for a moment after full time, until its result is counted."""
        return next((shown for shown in self.known if shown.live), None)

    @property
    def ready(self) -> ShownFixture | None:
        """The next fixture, if it could kick off now."""
        to_come = (shown for shown in self.known if shown.fixture.stage == Fixture.Stage.TO_COME)
        return next((shown for shown in to_come if shown.tie in self.overview.progress.ready), None)

    @property
    def begun(self) -> bool:
        return bool(self.played or self.live)

    def score(self, shown: ShownFixture) -> tuple[int, int]:
        """The club's points, and then its rival's."""
        rival = shown.rival_of(self.entrant)
        own = shown.sides[shown.sides[0] is rival]
        return own.points or 0, rival.points or 0
