"""What happens in tournaments and leagues when a manager is renamed, merged or deleted."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from django.db import transaction
from django.db.models import Q

from rugby.accounts.models import Manager
from rugby.competitions import announcements, entries
from rugby.competitions.models import NOT_OVER, ORGANISED_KINDS, Competition
from rugby.competitions.running.change_under_lock import lock_or_refuse
from rugby.competitions.running.working_copy import LockedCompetition
from rugby.matches.refusal import RefusedError


def rename(manager: Manager) -> None:
    _change_after_commit(manager, partial(_show_name, manager=manager))


def hand_over(guest: Manager, account: Manager) -> None:
    """Give the guest's places to the account, except where it already has a club or bots are refused."""
    may_enter = Competition.objects.organised().exclude(entrants__manager=account)
    if account.is_bot:
        may_enter = may_enter.exclude(allows_bots=False, status__in=NOT_OVER)
    else:
        guest.organised.filter(kind__in=ORGANISED_KINDS).update(organiser=account)
    guest.entries.filter(competition__in=may_enter).update(manager=account)
    not_asked = may_enter.exclude(latecomers__manager=account)
    guest.late_entries.filter(competition__in=not_asked).update(manager=account)
    account.late_entries.filter(competition__entrants__manager=account).delete()
    rename(account)


def withdraw(manager: Manager) -> None:
    gone = set(manager.entries.values_list("pk", flat=True))
    _change_after_commit(manager, partial(_replace_deleted, gone=gone))


def _change_after_commit(manager: Manager, change: Callable[[LockedCompetition], None]) -> None:
    """Wait for the commit: this transaction may have locked a match, and a competition is locked first."""
    involved = Q(organiser=manager) | Q(pk__in=manager.entries.values("competition"))
    involved |= Q(pk__in=manager.late_entries.values("competition"))

    def change_one(competition_id: str) -> None:
        with suppress(RefusedError), lock_or_refuse(competition_id) as locked:
            change(locked)

    for competition in Competition.objects.organised().filter(involved, status__in=NOT_OVER):
        transaction.on_commit(lambda pk=competition.pk: change_one(pk), robust=True)  # type: ignore[misc]


def _show_name(locked: LockedCompetition, manager: Manager) -> None:
    if entrant := locked.entrant_of(manager.pk):
        entrant.manager_name = str(manager)


def _replace_deleted(locked: LockedCompetition, gone: set[int]) -> None:
    """Give the deleted manager's club to the computer, and their organiser's job to whoever joined first."""
    for entrant in [each for each in locked.entrants if each.pk in gone and each.is_computer]:
        entries.release(locked, entrant)
    if locked.competition.organiser_id is None:
        people = locked.competition.entrants.filter(manager__is_bot=False, manager__is_active=True)
        first = people.order_by("joined_at").first()
        locked.competition.organiser_id = first.manager_id if first else None
        announcements.new_organiser(locked.competition, previous_id=None)
    else:
        announcements.latecomers_changed(locked.competition)
