"""Who is connected where. It is kept in the database, so that every process counts the same."""

from collections.abc import Collection
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Count, QuerySet
from django.utils import timezone

from rugby.engine.team import Side
from rugby.matches import limits
from rugby.matches.live.bus import PROCESS
from rugby.matches.live.latency import Latency
from rugby.matches.models import Attendance, Process
from rugby.matches.play.match_view import Presence

PRESUMED_DEAD = timedelta(seconds=5)


def register(row: Attendance) -> bool:
    """Record an open socket, unless its address has too many."""
    # Written before it is counted, so that of two processes at the limit neither can miss the other's.
    row.save(force_insert=True)
    if Attendance.objects.filter(address=row.address).count() <= limits.SOCKETS:
        return True
    Attendance.objects.filter(pk=row.pk).delete()
    return False


@transaction.atomic
def report(closed: Collection[str], still_open: Collection[Attendance], latency: Latency) -> bool:
    """Record that this process is alive and which sockets have closed. Returns whether others are alive."""
    now = timezone.now()
    if not Process.objects.filter(pk=PROCESS).update(seen_at=now, **latency):
        # It is new, or was taken for dead during an outage.
        Process.objects.create(pk=PROCESS, seen_at=now, **latency)
        Attendance.objects.bulk_create(still_open, ignore_conflicts=True)
    if closed:
        Attendance.objects.filter(pk__in=closed).delete()
    if not Process.objects.exclude(pk=PROCESS).exists():
        return False
    silent = Process.objects.filter(seen_at__lt=now - PRESUMED_DEAD).select_for_update(skip_locked=True)
    if dead := list(silent.values_list("pk", flat=True)):
        Attendance.objects.filter(process__in=dead).delete()
        Process.objects.filter(pk__in=dead).delete()
    return True


def presence(room: str) -> Presence:
    return _count(Attendance.objects.filter(room=room)).get(room, Presence())


def presence_here() -> dict[str, Presence]:
    """Who is in each room that this process has a socket in, counting the sockets of all processes."""
    return _count(Attendance.objects.filter(room__in=rooms_here()))


def rooms_here() -> QuerySet[Attendance, Any]:
    """A subquery, which is quicker than having the ORM build a query with a list of hundreds of ids."""
    return Attendance.objects.filter(process=PROCESS).values("room")


def _count(sockets: QuerySet[Attendance]) -> dict[str, Presence]:
    counts = {(room, side): n for room, side, n in sockets.values_list("room", "side").annotate(n=Count("*"))}
    return {
        room: Presence(
            ((room, Side.HOME) in counts, (room, Side.AWAY) in counts), counts.get((room, None), 0)
        )
        for room in {room for room, _ in counts}
    }
