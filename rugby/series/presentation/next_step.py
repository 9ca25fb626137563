"""What comes next in a series, for its page and for the home page."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from django.db.models import Count, Q

from rugby.competitions.models import Fixture
from rugby.competitions.presentation.fixtures import ShownFixture
from rugby.competitions.presentation.rounds import ordinal
from rugby.matches.models import Match
from rugby.series.models import Series, SimulationScope, Stage
from rugby.series.play.actions import step_key
from rugby.series.play.own_fixtures import OwnFixtures, latest_tournaments
from rugby.series.world.numbers import TOURNAMENTS


class Step(StrEnum):
    """Each names its template in `series/steps/`."""

    MATCH = "match"
    WAIT = "wait"
    BREAK = "break"
    CLOSE_SEASON = "close_season"


@dataclass(frozen=True)
class Progress:
    done: int  # matches
    total: int


class NextStep:
    def __init__(self, series: Series) -> None:
        self.series, self.own_fixtures = series, OwnFixtures.latest(series)

    @cached_property
    def step(self) -> Step:
        if self.series.simulating:
            return Step.WAIT
        if self.series.stage == Stage.TOURNAMENT:
            return Step.MATCH if self.fixture else Step.WAIT
        return Step.BREAK if self.series.stage == Stage.BREAK else Step.CLOSE_SEASON

    @cached_property
    def fixture(self) -> ShownFixture | None:
        """The manager's match that is under way, or else is ready to begin."""
        if live := self.own_fixtures.live:
            return live if Match.objects.live().filter(pk=live.fixture.match_id).exists() else None
        return self.own_fixtures.ready

    @property
    def step_key(self) -> str:
        return step_key(self.series, self.own_fixtures)

    @property
    def summary(self) -> str:
        tournament = self.own_fixtures.tournament
        if self.step is Step.MATCH and self.fixture:
            rival = self.fixture.rival_of(self.own_fixtures.entrant).entrant
            return f"{self.fixture.name} v {rival}{', under way' if self.fixture.live else ''}"
        if self.step is Step.BREAK and tournament.place:
            return f"{ordinal(tournament.place)} at the {tournament.competition}"
        return self.waiting_for if self.step is Step.WAIT else "The season is over"

    @property
    def waiting_for(self) -> str:
        if self.series.simulating == SimulationScope.MATCH:
            return "Your match is being played"
        if self.series.simulating:
            return f"Simulating {SimulationScope(self.series.simulating).label}"
        return "The other matches are being played"

    @property
    def poll_ms(self) -> int:
        return 400 if self.series.simulating == SimulationScope.MATCH else 1000

    @cached_property
    def progress(self) -> Progress:
        """Counts both divisions' matches: of the season if that is being simulated, or of the tournament."""
        fixtures = Fixture.objects.filter(
            competition__in=latest_tournaments(self.series).values("competition")
        )
        latest = Progress(
            **fixtures.aggregate(done=Count("pk", filter=Q(stage=Fixture.Stage.PLAYED)), total=Count("pk"))
        )
        if self.series.simulating != SimulationScope.SEASON:
            return latest
        return Progress((self.series.tournament - 1) * latest.total + latest.done, TOURNAMENTS * latest.total)
