"""What the organiser of a tournament or a league may do, and a host too. `by` is whoever asks."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from django.db import transaction

from rugby.accounts.models import Manager
from rugby.coaching.computer import Level
from rugby.competitions import announcements, entries, limits
from rugby.competitions.announcements import Topic
from rugby.competitions.models import NOT_OVER, Competition, Entrant, Kind, Latecomer, Status
from rugby.competitions.running import live_fixtures
from rugby.competitions.running.change_under_lock import lock_or_refuse
from rugby.competitions.running.scheduler import organised_scheduler_of
from rugby.competitions.running.working_copy import LockedCompetition
from rugby.matches.play import capacity
from rugby.matches.refusal import RefusedError, Why


@transaction.atomic
def create(competition: Competition, by: Manager) -> Competition:
    """Store a new competition, which is open to join."""
    _check_may_organise(by)
    competition.organiser = by
    competition.save(force_insert=True)
    return competition


@contextmanager
def organising(competition_id: str, by: Manager | None) -> Iterator[LockedCompetition]:
    with lock_or_refuse(competition_id) as locked:
        check_is_organiser(locked.competition, by)
        yield locked


def check_is_organiser(competition: Competition, by: Manager | None) -> Manager:
    if by and (by.pk == competition.organiser_id or by.has_perm("competitions.change_competition")):
        return by
    raise RefusedError(f"Only this {competition.kind}’s organiser can do that.")


def start(competition_id: str, by: Manager | None) -> None:
    with organising(competition_id, by) as locked:
        _check_not_started(locked.competition)
        if locked.competition.kind == Kind.TOURNAMENT:  # A league's matches are played over days.
            capacity.check_for_room()
        organised_scheduler_of(locked.competition).start(locked)
        locked.competition.starts_at = None
        announcements.begun(locked, by)


def set_start(competition_id: str, by: Manager | None, at: datetime | None) -> None:
    """Set the start time. With None, the competition waits for its organiser to start it."""
    with organising(competition_id, by) as locked:
        _check_not_started(locked.competition)
        if at and at <= locked.now:
            raise RefusedError("That time has passed. Pick a later one, or start now.")
        if at and at > locked.now + limits.FURTHEST_START:
            raise RefusedError(f"The start can be at most {limits.FURTHEST_START.days} days away.")
        locked.competition.starts_at = at


def remove(competition_id: str, by: Manager | None, manager_id: int) -> None:
    """Remove a manager or refuse a latecomer. No club is named, since it may have changed hands."""
    with organising(competition_id, by) as locked:
        if entrant := locked.entrant_of(manager_id):
            entries.release(locked, entrant, removed=by != entrant.manager)
        elif not entries.drop_latecomer(locked.competition, manager_id):
            raise _not_in(locked.competition)
        code = "removed" if entrant else "place-declined"
        announcements.lost_place(locked.competition, manager_id, code, by)


def give_place(
    competition_id: str, by: Manager | None, manager_id: int, entrant_id: int | None = None
) -> Entrant:
    """A latecomer takes one of the computer's clubs, as it stands: the one named, or else the first."""
    with organising(competition_id, by) as locked:
        latecomer = waiting_latecomer(locked, manager_id)
        still_in = locked.format.still_in(locked.progress)
        free = [each for each in locked.entrants if each.is_computer and each.number in still_in]
        if not free:
            raise RefusedError("The computer has no club with a match left.", Why.STALE)
        entrant = next((each for each in free if entrant_id in (None, each.pk)), None)
        if entrant is None:
            raise RefusedError("That club isn’t free: pick another.", Why.STALE)
        seat_latecomer(locked, latecomer, entrant)
    return entrant


def waiting_latecomer(locked: LockedCompetition, manager_id: int) -> Latecomer:
    latecomer = locked.competition.latecomers.filter(manager=manager_id).first()
    if latecomer is None:
        raise RefusedError("That manager isn’t waiting for a place.", Why.STALE)
    entries.check_may_enter(locked, latecomer.manager)
    return latecomer


def seat_latecomer(locked: LockedCompetition, latecomer: Latecomer, entrant: Entrant) -> None:
    entrant.manager, entrant.manager_name = latecomer.manager, str(latecomer.manager)
    entrant.level, entrant.joined_at = Level.MEDIUM.value, locked.now
    latecomer.delete()
    announcements.tell(
        locked.competition, [entrant.manager_id], Topic.PLACE, "place-given", club=entrant.club_name
    )
    announcements.latecomers_changed(locked.competition)
    organised_scheduler_of(locked.competition).manager_changed(locked, entrant)


def hand_over(competition_id: str, by: Manager | None, manager_id: int) -> None:
    """Make one of the competition's managers its organiser."""
    with organising(competition_id, by) as locked:
        entrant = locked.entrant_of(manager_id)
        if entrant is None or entrant.manager is None:
            raise _not_in(locked.competition)
        if manager_id == locked.competition.organiser_id:
            raise RefusedError(f"{entrant.manager} is the organiser already.", Why.REPEATED)
        _check_may_organise(entrant.manager)
        previous_id, locked.competition.organiser = locked.competition.organiser_id, entrant.manager
        announcements.new_organiser(locked.competition, previous_id)


def cancel(competition_id: str, by: Manager | None) -> None:
    with organising(competition_id, by) as locked:
        live_fixtures.cancel(locked)
        announcements.cancelled(locked, by)


def _check_may_organise(manager: Manager) -> None:
    if manager.is_bot or not manager.is_active:
        raise RefusedError(f"{manager} can’t be an organiser.")
    organising_now = Competition.objects.organised().filter(organiser=manager, status__in=NOT_OVER)
    if organising_now.count() >= limits.ORGANISED:
        raise RefusedError(
            f"{manager} is organising {limits.ORGANISED} tournaments and leagues. Finish or cancel one first."
        )


def _check_not_started(competition: Competition) -> None:
    if competition.status != Status.OPEN:
        raise RefusedError(f"This {competition.kind} has started already.", Why.REPEATED)


def _not_in(competition: Competition) -> RefusedError:
    return RefusedError(f"That manager isn’t in this {competition.kind}.", Why.STALE)
