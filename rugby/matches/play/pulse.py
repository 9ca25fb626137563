"""For how long this process has been storing calls. A tick that was late meanwhile was only in a queue."""

from datetime import UTC, datetime, timedelta

from django.utils import timezone

# With no sign of life for this long, the server was down.
DOWNTIME = timedelta(seconds=3)

# By the wall clock, because the monotonic one stands still while a laptop sleeps.
_first = _latest = datetime.fromtimestamp(0, UTC)


def beat() -> None:
    """A call has just been stored, or deadlines have run without the tick's row, which somebody holds."""
    global _first, _latest
    now = timezone.now()
    if now - _latest > DOWNTIME:
        _first = now
    _latest = now


def was_steady(since: datetime, until: datetime) -> bool:
    return _first - since <= DOWNTIME and until - _latest <= DOWNTIME
