"""Stores a call, a manager's or the computer's, or any other command, in one locked transaction."""

import asyncio
import time
from contextlib import AbstractAsyncContextManager, nullcontext

from django.db import DatabaseError

from rugby.matches.live import latency, threads
from rugby.matches.live.rooms import rooms
from rugby.matches.play import timekeeper_election
from rugby.matches.play.locked_match import Change, change_under_lock
from rugby.matches.play.rows import is_lock_timeout
from rugby.matches.play.snapshot import Snapshot

_RETRY_SECONDS = 0.1
_GIVE_UP_SECONDS = 20


async def store(match_id: str, change: Change) -> Snapshot:
    """Returns the match as it was committed, for `changes.after_commit`. It may raise `RefusedError`."""
    received_at = time.monotonic()
    async with in_order(match_id):
        snapshot = await _retry_while_locked(match_id, change)
    timekeeper_election.note_activity()
    if snapshot.last:
        latency.note(time.monotonic() - received_at)
    return snapshot


def in_order(match_id: str) -> AbstractAsyncContextManager[None]:
    """Wait for the match's calls that this process has already received."""
    return rooms[match_id].call_lock if match_id in rooms else nullcontext()


async def _retry_while_locked(match_id: str, change: Change) -> Snapshot:
    """While another process holds the match's row, wait here and not on a thread that other matches need."""
    give_up_at = time.monotonic() + _GIVE_UP_SECONDS
    while True:
        try:
            return await threads.MATCHES.run(change_under_lock, match_id, change)
        except DatabaseError as error:
            if not is_lock_timeout(error) or time.monotonic() > give_up_at:
                raise
        await asyncio.sleep(_RETRY_SECONDS)
