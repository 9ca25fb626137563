"""The queue that every call joins, a manager's or the computer's.

Only a few are worked on at a time. However long the queue, the loop then still comes round to heartbeats and
to the tick, so a busy server is slow but is never taken for a dead one, by its pages or by itself.
"""

import asyncio
import time

from rugby.matches.live import latency
from rugby.matches.live.rooms import Room, rooms
from rugby.matches.live.threads import in_database
from rugby.matches.play import drafts, pulse
from rugby.matches.play.locked_match import Change, change_under_lock
from rugby.matches.play.snapshot import Snapshot

_AT_A_TIME = asyncio.Semaphore(8)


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
    async with _AT_A_TIME:
        drafted = drafts.draft(room.snapshot, call)
        return drafted if drafted and await in_database(drafted.save_if_current) else None
