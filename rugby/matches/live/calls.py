"""The queue that every call joins, a manager's or the computer's.

Only a few are worked on at a time. However long the queue, the loop then still comes round to heartbeats and
to the tick, so a busy server is slow but is never taken for a dead one, by its pages or by itself.
"""

import asyncio
import time

from django.db.backends.base.base import BaseDatabaseWrapper

from rugby.matches.live import latency
from rugby.matches.live.rooms import Room, rooms
from rugby.matches.live.threads import in_database
from rugby.matches.models import guarded_write
from rugby.matches.play import drafts, pulse
from rugby.matches.play.locked_match import Change, change_under_lock
from rugby.matches.play.snapshot import Snapshot

_AT_A_TIME = asyncio.Semaphore(8)
_impatient: list[BaseDatabaseWrapper | None] = []


async def make(match_id: str, call: Change) -> Snapshot:
    """Returns the match as it was committed, for `changes.after_commit`. It may raise `RefusedError`."""
    heard_at = time.monotonic()
    if room := rooms.get(match_id):
        async with room.one_call_at_a_time:
            made = await _from_memory(room, call) or await in_database(change_under_lock, match_id, call)
    else:
        made = await in_database(change_under_lock, match_id, call)
    pulse.beat()
    if made.last:
        latency.note(time.monotonic() - heard_at)
    return made


async def wait_for_those_heard(match_id: str) -> None:
    """A call that reached this process before its deadline counts, however long it has had to queue."""
    if room := rooms.get(match_id):
        async with room.one_call_at_a_time:
            pass


async def _from_memory(room: Room, call: Change) -> Snapshot | None:
    impatient = await _impatient_connection()
    await _AT_A_TIME.acquire()
    try:
        drafted = drafts.draft(room.snapshot, call)
        if drafted is None or (impatient and drafted.save_at_once(impatient)):
            return drafted
        return drafted if await in_database(drafted.save_if_current) else None
    finally:
        # Not until the loop has come round, since a call that was saved at once never left it.
        asyncio.get_running_loop().call_soon(_AT_A_TIME.release)


async def _impatient_connection() -> BaseDatabaseWrapper | None:
    if not _impatient:
        _impatient.append(await in_database(guarded_write.impatient_connection))
    return _impatient[0]
