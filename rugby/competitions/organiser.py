"""What the organiser of a tournament or a league may do, and a host too. `by` is whoever asks."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from django.db import transaction

from rugby.accounts.models import Manager
from rugby.coaching.computer import Level
from rugby.competitions import entries, hosted, limits
from rugby.competitions.models import Competition, Dismissal, Entrant, Kind, Latecomer, Status
from rugby.competitions.running import live_fixtures
from rugby.competitions.running.held import HeldCompetition
from rugby.matches.play import capacity
from rugby.matches.refusal import RefusedError, Why


@transaction.atomic
def create(competition: Competition, by: Manager) -> Competition:
    """Store a new one, open to join."""
    _check_may_organise(by)
    competition.organiser = by
    competition.save(force_insert=True)
    return competition


@contextmanager
def organising(competition_id: str, by: Manager | None) -> Iterator[HeldCompetition]:
    with hosted.changing(competition_id) as held:
        check_is_organiser(held.competition, by)
        yield held


def check_is_organiser(competition: Competition, by: Manager | None) -> Manager:
    if by and (by.pk == competition.organiser_id or by.has_perm("competitions.change_competition")):
        return by
    raise RefusedError(f"Only this {competition.kind}’s organiser can do that.")


def start(competition_id: str, by: Manager | None) -> None:
    with organising(competition_id, by) as held:
        _check_not_started(held.competition)
        if held.competition.kind == Kind.TOURNAMENT:  # A league's matches are played over days.
            capacity.check_for_room()
        hosted.director_of(held.competition).start(held)
        held.competition.starts_at = None


def set_start(competition_id: str, by: Manager | None, at: datetime | None) -> None:
    """With no time, it waits for the organiser."""
    with organising(competition_id, by) as held:
        _check_not_started(held.competition)
        if at and at <= held.now:
            raise RefusedError("That time has passed. Pick a later one, or start now.")
        if at and at > held.now + limits.FURTHEST_START:
            raise RefusedError(f"The start can be at most {limits.FURTHEST_START.days} days away.")
        held.competition.starts_at = at


def remove(competition_id: str, by: Manager | None, manager_id: int) -> None:
    """By manager and not by club, so that a stale page can't remove whoever has had the club since."""
    with organising(competition_id, by) as held:
        if entrant := held.entrant_of(manager_id):
            entries.release(held, entrant)
        elif not held.competition.latecomers.filter(manager=manager_id).delete()[0]:
            raise _not_in(held.competition)
        note_dismissal(held, manager_id, Dismissal.Reason.REMOVED if entrant else Dismissal.Reason.DECLINED)


def note_dismissal(held: HeldCompetition, manager_id: int, reason: Dismissal.Reason) -> None:
    """An organiser who gives up their own place needs no telling."""
    if manager_id != held.competition.organiser_id:
        held.competition.dismissals.update_or_create(manager_id=manager_id, defaults={"reason": reason})


def give_place(
    competition_id: str, by: Manager | None, manager_id: int, entrant_id: int | None = None
) -> Entrant:
    """A latecomer takes one of the computer's clubs, as it stands: the one named, or else the first."""
    with organising(competition_id, by) as held:
        latecomer = waiting_latecomer(held, manager_id)
        free = free_places(held)
        entrant = next((each for each in free if entrant_id in (None, each.pk)), None)
        if entrant is None:
            why = (
                "That club isn’t free: pick another."
                if free
                else "The computer has no club with a match left."
            )
            raise RefusedError(why, Why.STALE)
        seat_latecomer(held, latecomer, entrant)
    return entrant


def waiting_latecomer(held: HeldCompetition, manager_id: int) -> Latecomer:
    latecomer = held.competition.latecomers.filter(manager=manager_id).first()
    if latecomer is None:
        raise RefusedError("That manager isn’t waiting for a place.", Why.STALE)
    entries.check_may_enter(held, latecomer.manager)
    return latecomer


def seat_latecomer(held: HeldCompetition, latecomer: Latecomer, entrant: Entrant) -> None:
    entrant.manager, entrant.manager_name = latecomer.manager, str(latecomer.manager)
    entrant.level, entrant.joined_at = Level.MEDIUM.value, held.now
    latecomer.delete()
    hosted.director_of(held.competition).manager_changed(held, entrant)


def free_places(held: HeldCompetition) -> list[Entrant]:
    still_in = held.format.still_in(held.progress)
    return [entrant for entrant in held.entrants if entrant.is_computer and entrant.number in still_in]


def hand_over(competition_id: str, by: Manager | None, manager_id: int) -> None:
    """To one of its managers."""
    with organising(competition_id, by) as held:
        entrant = held.entrant_of(manager_id)
        if entrant is None or entrant.manager is None:
            raise _not_in(held.competition)
        if manager_id == held.competition.organiser_id:
            raise RefusedError(f"{entrant.manager} is the organiser already.", Why.REPEATED)
        _check_may_organise(entrant.manager)
        held.competition.organiser = entrant.manager


def cancel(competition_id: str, by: Manager | None) -> None:
    with organising(competition_id, by) as held:
        live_fixtures.cancel(held)


def _check_may_organise(manager: Manager) -> None:
    if manager.is_bot or not manager.is_active:
        raise RefusedError(f"{manager} can’t be an organiser.")
    if (
        hosted.competitions().filter(organiser=manager, status__in=hosted.NOT_OVER).count()
        >= limits.ORGANISED
    ):
        raise RefusedError(
            f"{manager} is organising {limits.ORGANISED} tournaments and leagues. Finish or cancel one first."
        )


def _check_not_started(competition: Competition) -> None:
    if competition.status != Status.OPEN:
        raise RefusedError(f"This {competition.kind} has started already.", Why.REPEATED)


def _not_in(competition: Competition) -> RefusedError:
    return RefusedError(f"That manager isn’t in this {competition.kind}.", Why.STALE)
