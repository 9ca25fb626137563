"""What tournaments and leagues have in common: a manager organises one, and others join it."""

from abc import abstractmethod
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime

from django.db.models import QuerySet

from rugby.competitions.models import Competition, Entrant, Kind, Status
from rugby.competitions.running.director import Director, directors
from rugby.competitions.running.held import HeldCompetition, locked
from rugby.matches.refusal import RefusedError, Why

KINDS = (Kind.TOURNAMENT, Kind.LEAGUE)
NOT_OVER = (Status.OPEN, Status.RUNNING)


class HostedDirector(Director):
    most_managers: int

    @abstractmethod
    def start(self, held: HeldCompetition) -> None:
        """Make the draw, or raise `RefusedError` before changing anything."""

    @abstractmethod
    def run(self, held: HeldCompetition) -> datetime | None:
        """`advance`, once it is under way."""

    def manager_changed(self, held: HeldCompetition, entrant: Entrant) -> None:
        """After the draw, the club has gone to the computer or to a latecomer."""

    def advance(self, held: HeldCompetition) -> datetime | None:
        competition = held.competition
        if competition.status == Status.OPEN and competition.starts_at and competition.starts_at <= held.now:
            competition.starts_at = None
            # If it can't start, it stays open until its organiser starts it.
            with suppress(RefusedError):
                self.start(held)
        return competition.starts_at if competition.status == Status.OPEN else self.run(held)


def director_of(competition: Competition) -> HostedDirector:
    director = directors[competition.kind]
    assert isinstance(director, HostedDirector)
    return director


def competitions() -> QuerySet[Competition]:
    return Competition.objects.filter(kind__in=KINDS)


@contextmanager
def changing(competition_id: str) -> Iterator[HeldCompetition]:
    """`locked`, for something that a manager has asked for: it is refused if the competition is over."""
    with ExitStack() as stack:
        # Looked for first, so that nobody can lock a World Series' tournament by naming it.
        held = None
        if competitions().filter(pk=competition_id).exists():
            with suppress(Competition.DoesNotExist):
                held = stack.enter_context(locked(competition_id))
        if held is None:
            raise RefusedError("There is no such tournament or league.")
        competition = held.competition
        if competition.over:
            ending = "is over" if competition.status == Status.FINISHED else "has been cancelled"
            raise RefusedError(f"This {competition.kind} {ending}.", Why.OVER)
        yield held
