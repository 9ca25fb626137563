"""Elects the one process that enforces deadlines, and extends them after the server has been down.

The timekeeper writes the time and its id to the `Tick` row twice a second. The other processes only read the
row, and take over if it goes stale. Two timekeepers at once would do no harm, because a deadline is enforced
under its match's lock.
"""

import logging
from datetime import UTC, datetime, timedelta

from django.db import DatabaseError, transaction
from django.db.models import F
from django.utils import timezone

from rugby.matches.models import Match, Tick
from rugby.matches.play.rows import is_lock_timeout

TICK_SECONDS = 0.5
TAKE_OVER_AFTER = timedelta(seconds=1.5)
# A longer gap between ticks means that the server was down.
DOWNTIME = timedelta(seconds=3)
TIME_TO_RECONNECT = timedelta(seconds=5)

logger = logging.getLogger(__name__)

is_timekeeper = False
# The period for which this process has worked with no gap as long as `DOWNTIME`.
# It is measured by the wall clock, because the monotonic clock stops while a laptop sleeps.
_active_since = _last_active = datetime.fromtimestamp(0, UTC)


def tick(process: str) -> datetime | None:
    """Returns the time up to which deadlines may be enforced, or None if another process keeps time."""
    global is_timekeeper
    last, _ = Tick.objects.get_or_create(pk=1, defaults={"at": timezone.now(), "timekeeper": process})
    now = None if _is_kept_by_another(last, process) else _write_tick(last, process)
    is_timekeeper = now is not None
    return now


def note_activity() -> None:
    """Call this when a call has been stored. A tick that is late while calls are stored isn't downtime."""
    global _active_since, _last_active
    now = timezone.now()
    if now - _last_active > DOWNTIME:
        _active_since = now
    _last_active = now


def _is_kept_by_another(last: Tick, process: str) -> bool:
    return last.timekeeper not in ("", process) and abs(timezone.now() - last.at) < TAKE_OVER_AFTER


def _write_tick(last: Tick, process: str) -> datetime | None:
    extended = 0
    try:
        with transaction.atomic():
            last, now = Tick.objects.select_for_update().get(), timezone.now()
            if _is_kept_by_another(last, process):
                return None
            if _was_down(last.at, now):
                extended = _extend_deadlines(now - last.at + TIME_TO_RECONNECT, down_by=last.at + DOWNTIME)
            Tick.objects.update(at=now, timekeeper=process)
    except DatabaseError as error:
        # A frozen process may be holding the row. Deadlines go on without it, unless time is owed.
        if not is_lock_timeout(error) or _was_down(last.at, now := timezone.now()):
            raise
        note_activity()
        return now
    if extended:
        logger.warning("No tick for %.0f s: extended %d deadlines", (now - last.at).total_seconds(), extended)
    return now


def _was_down(since: datetime, until: datetime) -> bool:
    was_active = _active_since - since <= DOWNTIME and until - _last_active <= DOWNTIME
    return until - since > DOWNTIME and not was_active


def _extend_deadlines(lost: timedelta, down_by: datetime) -> int:
    Tick.objects.update(downtime=F("downtime") + lost)
    waiting = Match.objects.filter(deadline__isnull=False, started_at__lt=down_by)
    return waiting.update(deadline=F("deadline") + lost, revision=F("revision") + 1)
