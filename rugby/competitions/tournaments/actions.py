"""What can be done only in a tournament. A refusal is a `RefusedError`, and changes nothing."""

from rugby.accounts.models import Manager
from rugby.competitions import announcements, organiser
from rugby.competitions.announcements import Topic
from rugby.competitions.models import Competition, Fixture, Kind, Status
from rugby.competitions.running.change_under_lock import lock_or_refuse
from rugby.matches.refusal import RefusedError, Why


def say_ready(competition_id: str, manager: Manager | None) -> Fixture:
    """Mark the manager as ready, and return their next fixture, which has a match if it has kicked off.

    Saying it twice does no harm. It is refused unless that fixture is waiting for them, so a manager who is
    marked as ready was at their page a moment ago.
    """
    with lock_or_refuse(competition_id) as locked:
        _check_running(locked.competition)
        entrant = locked.entrant_of(manager.pk) if manager else None
        if entrant is None:
            raise RefusedError("You aren’t in this tournament.", Why.SPECTATOR)
        for fixture in locked.fixtures.values():
            if fixture.stage == Fixture.Stage.LIVE and entrant in fixture.sides:
                return fixture
        if locked.competition.is_paused:
            raise RefusedError("The organiser has paused the tournament.")
        waiting = [fixture for fixture in locked.ready() if entrant in fixture.sides]
        if not waiting:
            raise RefusedError("You have no match that is waiting for you.", Why.STALE)
        entrant.is_ready = True
    return waiting[0]


def pause(competition_id: str, by: Manager | None) -> None:
    """Let the matches that are on finish, and start no others."""
    _set_paused(competition_id, by, paused=True)


def resume(competition_id: str, by: Manager | None) -> None:
    _set_paused(competition_id, by, paused=False)


def _set_paused(competition_id: str, by: Manager | None, *, paused: bool) -> None:
    with organiser.organising(competition_id, by) as locked:
        _check_running(locked.competition)
        if locked.competition.is_paused == paused:
            raise RefusedError(
                f"The tournament {'is paused already' if paused else 'isn’t paused'}.", Why.REPEATED
            )
        locked.competition.is_paused = paused
        if paused:
            announcements.status(locked, "paused", by)
        else:
            announcements.withdraw(locked.competition, Topic.STATUS)


def _check_running(competition: Competition) -> None:
    if competition.kind != Kind.TOURNAMENT:
        raise RefusedError("That is only for a tournament.")
    if competition.status != Status.RUNNING:
        raise RefusedError("The tournament hasn’t started.")
