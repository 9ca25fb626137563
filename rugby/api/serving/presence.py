"""A bot has no socket, so its requests stand in for one: for a while after each, it is in `Attendance`."""

import secrets
import time
from collections.abc import Iterable

from rugby.api import limits
from rugby.matches.live.bus import PROCESS
from rugby.matches.models import Attendance

Place = tuple[str, int | None]  # a room, and a side if it is a match's

# In place of an address, so that these rows count towards nobody's limit on sockets.
_ADDRESS = "api"

_present_until: dict[Place, float] = {}
_any_rows = False


def note(places: Iterable[Place]) -> None:
    """Count a bot as present in these places for a while. Any thread may call this."""
    for place in places:
        _present_until[place] = time.monotonic() + limits.PRESENT_SECONDS


def needs_storing() -> bool:
    return _any_rows or bool(_present_until)


def store() -> None:
    """Update `Attendance`. Its rows are read each time: they are deleted if this process seems dead."""
    global _any_rows
    now = time.monotonic()
    for place, until in _present_until.copy().items():
        if until < now:
            del _present_until[place]
    present = set(_present_until.copy())
    own = Attendance.objects.filter(process=PROCESS, address=_ADDRESS)
    stored = {(room, side): pk for pk, room, side in own.values_list("pk", "room", "side")}
    if gone := [pk for place, pk in stored.items() if place not in present]:
        Attendance.objects.filter(pk__in=gone).delete()
    Attendance.objects.bulk_create(
        Attendance(id=secrets.token_hex(12), process=PROCESS, room=room, side=side, address=_ADDRESS)
        for room, side in present - stored.keys()
    )
    _any_rows = bool(present)
