"""Where a manager stands in this round, for the league's page and the home page."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum, auto

from django.db.models import Q
from django.utils import timezone

from rugby.competitions.formats.format import Format
from rugby.competitions.leagues.play_options import PlayOptions
from rugby.competitions.models import Entrant, Fixture, LeagueEntry, LeagueSeason
from rugby.competitions.presentation.rounds import round_name
from rugby.matches.models import Match


class Step(StrEnum):
    TO_PLAY = auto()
    WAITING = auto()  # They are waiting for their rival, to play live.
    AWAITED = auto()  # Their rival is waiting for them.
    PLAYING = auto()
    WATCHING = auto()  # The home manager is playing against their game plan.
    TOOK_OVER = auto()  # They took the club over after its match had kicked off.
    BY_PLANS = auto()  # The deadline has passed, so the game plans are playing.
    LATER = auto()  # They have played or have a bye, so their next fixture is in a later round.


@dataclass(frozen=True)
class NextStep:
    step: Step
    round: str  # "Round 3", "Play-off final"
    options: PlayOptions
    wait_ends: datetime | None = None

    @property
    def headline(self) -> str:
        if self.options.knock_out:
            return f"{self.round} v {self.options.rival}"
        return f"{self.round}: {'at home' if self.options.at_home else 'away'} to {self.options.rival}"

    @property
    def deadline(self) -> datetime:
        return self.options.season.deadline_of(self.options.fixture.round)

    @property
    def match(self) -> Match | None:
        return self.options.fixture.match

    @property
    def rival_is_there(self) -> bool:
        """The two are in a match together, with a countdown."""
        return self.step is Step.PLAYING and self.match is not None and self.match.pace is not None


def next_step(season: LeagueSeason, format: Format, mine: Entrant) -> NextStep | None:
    """Return None if the manager has no fixture left whose rival is known."""
    own = Fixture.objects.filter(Q(home=mine) | Q(away=mine), home__isnull=False, away__isnull=False)
    fixture = own.exclude(stage=Fixture.Stage.PLAYED).select_related("home", "away").first()
    if fixture is None:
        return None
    tie = format.ties_by_key[fixture.key]
    options, name = PlayOptions(season, fixture, tie.knock_out, mine, timezone.now()), round_name(format, tie)
    if fixture.round > season.round:
        return NextStep(Step.LATER, name, options)
    if season.is_closed or fixture.stage == Fixture.Stage.SIMULATING:
        return NextStep(Step.BY_PLANS, name, options)
    if fixture.match:
        seat = fixture.match.seats.filter(manager=mine.manager_id).first()
        if seat is None:
            return NextStep(Step.TOOK_OVER, name, options)
        plays = fixture.match.pace or not seat.stand_in
        return NextStep(Step.PLAYING if plays else Step.WATCHING, name, options)
    for step, entrant in ((Step.AWAITED, options.rival), (Step.WAITING, mine)):
        if ends := LeagueEntry.of(entrant).wait_ends:
            return NextStep(step, name, options, ends)
    return NextStep(Step.TO_PLAY, name, options)
