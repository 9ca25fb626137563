"""Stores a call, a manager's or the computer's, in one locked transaction."""

import time
from contextlib import AbstractAsyncContextManager, nullcontext

from rugby.matches.live import latency, threads
from rugby.matches.live.rooms import rooms
from rugby.matches.play import server_clock
from rugby.matches.play.locked_match import Change, change_under_lock
from rugby.matches.play.snapshot import Snapshot


async def store(match_id: str, call: Change) -> Snapshot:
    """Returns the match as it was committed, for `changes.after_commit`. It may raise `RefusedError`."""
    received_at = time.monotonic()
    async with in_order(match_id):
        snapshot = await threads.retry_while_locked(change_under_lock, match_id, call)
    server_clock.note_activity()
    if snapshot.last:
        latency.note(time.monotonic() - received_at)
    return snapshot


def in_order(match_id: str) -> AbstractAsyncContextManager[None]:
    """Wait for the match's calls that this process has already received."""
    return rooms[match_id].call_lock if match_id in rooms else nullcontext()
