"""The ways in which a manager may play the fixture that is due. The page and the buttons both ask here."""

from dataclasses import dataclass
from datetime import datetime

from rugby.competitions.models import Entrant, Fixture, LeagueEntry, LeagueSeason


@dataclass(frozen=True)
class PlayOptions:
    """The fixture hasn't begun. Each `why_not` property is a reason to refuse, or empty if there is none."""

    season: LeagueSeason
    fixture: Fixture
    knock_out: bool
    mine: Entrant
    now: datetime

    @property
    def at_home(self) -> bool:
        return self.fixture.home == self.mine

    @property
    def rival(self) -> Entrant:
        return self.fixture.sides[self.at_home]

    @property
    def by_plans_only(self) -> bool:
        return self.knock_out and self.season.play_off_by_plans

    @property
    def why_not_live(self) -> str:
        if self.by_plans_only:
            return "This league’s play-off is played plan against plan."
        if self.rival.is_computer:
            return f"The computer has {self.rival}, so there is nobody to wait for."
        return ""

    @property
    def why_not_alone(self) -> str:
        if self.by_plans_only:
            return self.why_not_live
        if self.rival.is_computer:
            return ""
        if self.knock_out:
            return "A play-off is played live, or else plan against plan."
        if not self.at_home:
            return "Only the home manager can play a fixture alone."
        if not self.home_may_play_alone:
            return "You can play alone in the round’s second half, or sooner if the visitors allow it."
        return ""

    @property
    def home_may_play_alone(self) -> bool:
        return self.season.halfway <= self.now or LeagueEntry.of(self.fixture.sides[1]).allows_early_play
