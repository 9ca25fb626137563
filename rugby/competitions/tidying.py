"""Clearing out tournaments and leagues that were abandoned. Finished ones are kept."""

from contextlib import suppress

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from rugby.competitions import announcements, limits
from rugby.competitions.models import Competition, Status
from rugby.competitions.running import live_fixtures
from rugby.competitions.running.change_under_lock import lock_or_refuse
from rugby.guards.batches import in_batches
from rugby.matches.models import Match
from rugby.matches.refusal import RefusedError


def tidy() -> int:
    """Return how many were cancelled or deleted. One that is running and not paused ends by itself."""
    now, every = timezone.now(), Competition.objects.organised()
    never_started = every.filter(
        status=Status.OPEN, starts_at=None, changed_at__lt=now - limits.WAIT_TO_START
    )
    cancelled = every.filter(status=Status.CANCELLED, changed_at__lt=now - limits.KEEP_CANCELLED)
    paused = every.filter(
        status=Status.RUNNING, is_paused=True, changed_at__lt=now - limits.WAIT_WHILE_PAUSED
    )
    forgotten = list(paused.values_list("pk", flat=True))
    for competition_id in forgotten:
        with suppress(RefusedError), lock_or_refuse(competition_id) as locked:
            if locked.competition.is_paused:
                live_fixtures.cancel(locked)
                announcements.cancelled(locked, by=None)
    return len(forgotten) + delete(never_started | cancelled)


def delete(competitions: QuerySet[Competition]) -> int:
    """Delete competitions and their simulated matches. Matches that managers played are kept."""
    deleted = 0
    for [pk] in in_batches(list(competitions.values_list("pk", flat=True)), 1):
        with transaction.atomic():
            if competition := competitions.select_for_update().filter(pk=pk).first():
                Match.objects.filter(fixture__competition=competition, simulated=True).delete()
                announcements.deleted(competition)
                competition.delete()
                deleted += 1
    return deleted
