"""A fixture as a page shows it."""

from dataclasses import dataclass
from datetime import datetime

from rugby.competitions.formats.ties import Tie
from rugby.competitions.models import Entrant, Fixture
from rugby.competitions.presentation.rounds import stage


@dataclass(frozen=True)
class ShownSide:
    entrant: Entrant | None
    to_come: str  # while there is no entrant: "Winner of Pool A"
    points: int | None  # once the match has begun
    won: bool
    manager_name: str  # who had the club for this fixture; empty for the computer


@dataclass(frozen=True)
class ShownFixture:
    fixture: Fixture
    tie: Tie
    name: str  # "Cup semi-final"
    sides: tuple[ShownSide, ShownSide]
    kicked_off_at: datetime | None

    @property
    def stage(self) -> str:
        return stage(self.tie)

    @property
    def live(self) -> bool:
        return self.fixture.stage == Fixture.Stage.LIVE

    @property
    def played(self) -> bool:
        return self.fixture.stage == Fixture.Stage.PLAYED

    @property
    def url(self) -> str:
        """The address is built by hand, because a page has up to 112 of them and `reverse` is slow."""
        return f"/matches/{self.fixture.match_id}/" if self.fixture.match_id else ""

    @property
    def versus(self) -> str:
        return " v ".join(str(side.entrant or side.to_come) for side in self.sides)

    def has(self, entrant: Entrant) -> bool:
        return any(side.entrant == entrant for side in self.sides)

    def rival_of(self, entrant: Entrant) -> ShownSide:
        return self.sides[self.sides[0].entrant == entrant]
