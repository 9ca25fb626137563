"""What differs between a tournament, a league and a tournament of the World Series."""

from abc import ABC, abstractmethod
from datetime import datetime, timedelta

from rugby import hooks
from rugby.coaching.coaches import Coach
from rugby.coaching.computer import Level
from rugby.coaching.game_plan import DEFAULT_PLAN, PlannedComputer
from rugby.coaching.tally import Tally
from rugby.competitions import announcements
from rugby.competitions.announcements import Topic
from rugby.competitions.models import Competition, Entrant, Fixture, Status
from rugby.competitions.running.working_copy import LockedCompetition
from rugby.engine.state import State
from rugby.matches.play import starting
from rugby.matches.refusal import RefusedError


class Scheduler(ABC):
    """Each method but `side` and `coach` is called with the competition locked."""

    @abstractmethod
    def advance(self, locked: LockedCompetition) -> datetime | None:
        """Start whatever is due at `locked.now`, and say when to be called again if nothing else happens.

        It follows every change to a competition that isn't over, so it must be safe to call at any time.
        """

    def side(self, fixture: Fixture, entrant: Entrant) -> starting.Entrant:
        """How the entrant takes the field, for a live match or a simulated one."""
        club = starting.FixedSide(
            entrant.squad, entrant.colour, entrant.trim, entrant.club_id, tuple(entrant.player_ids)
        )
        return starting.Entrant(entrant.manager, club, Level(entrant.level))

    def coach(self, fixture: Fixture, side: starting.Entrant) -> tuple[Coach, str]:
        """Who makes a side's calls in a simulated match, and their name if it isn't the computer's."""
        return PlannedComputer(side.plan or DEFAULT_PLAN, side.level), str(side.manager or "")

    def after_result(self, locked: LockedCompetition, fixture: Fixture, state: State, tally: Tally) -> None:  # noqa: B027
        """Called once for each fixture, with its match as it ended."""

    def after_last_result(self, locked: LockedCompetition) -> None:  # noqa: B027
        """Called once, when every entrant has a place."""

    def extend_deadlines(self, locked: LockedCompetition, lost: timedelta) -> None:
        """Add the time for which the server was down to every deadline that is still open."""
        for fixture in locked.fixtures.values():
            if fixture.due_at and fixture.stage != Fixture.Stage.PLAYED:
                fixture.due_at += lost


class OrganisedScheduler(Scheduler):
    """A tournament or a league is open to join until its organiser starts it, or until its start time."""

    most_managers: int

    @abstractmethod
    def start(self, locked: LockedCompetition) -> None:
        """Make the draw, or raise `RefusedError` before changing anything."""

    @abstractmethod
    def run(self, locked: LockedCompetition) -> datetime | None:
        """Do the work of `advance` once the draw has been made."""

    def manager_changed(self, locked: LockedCompetition, entrant: Entrant) -> None:
        """Called when, after the draw, a club goes to the computer or to a latecomer."""

    def after_last_result(self, locked: LockedCompetition) -> None:
        announcements.withdraw(locked.competition, Topic.STATUS, Topic.ORGANISER, Topic.LATECOMERS)

    def advance(self, locked: LockedCompetition) -> datetime | None:
        competition, starts_at = locked.competition, locked.competition.starts_at
        if competition.status == Status.OPEN and starts_at and starts_at <= locked.now:
            competition.starts_at = None
            try:
                self.start(locked)
                announcements.begun(locked, by=None)
            except RefusedError:  # It stays open until its organiser starts it.
                announcements.tell(competition, [competition.organiser_id], Topic.STATUS, "start-failed")
        return competition.starts_at if competition.status == Status.OPEN else self.run(locked)


def scheduler_of(competition: Competition) -> Scheduler:
    return hooks.competitions.KINDS[competition.kind].scheduler


def organised_scheduler_of(competition: Competition) -> OrganisedScheduler:
    scheduler = scheduler_of(competition)
    assert isinstance(scheduler, OrganisedScheduler)
    return scheduler
