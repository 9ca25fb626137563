"""The background job that enforces matches' deadlines, in whichever process has been elected to do it."""

import asyncio
import logging
from contextlib import suppress
from datetime import datetime, timedelta

from rugby.failures import OUTAGES
from rugby.matches.live import bus, calls, changes, threads
from rugby.matches.live.periodic import Periodic
from rugby.matches.play import deadlines, timekeeper_election

_RETRY_BROKEN_MATCH_AFTER = timedelta(minutes=1)
# Only a few at once, so that calls don't queue behind a long list of deadlines.
_EXPIRING_AT_ONCE = asyncio.Semaphore(2)

logger = logging.getLogger(__name__)
_expiring: dict[str, asyncio.Task[None]] = {}


async def run_deadlines() -> None:
    """Each match gets a task of its own, or a long list would delay the next tick and look like downtime."""
    if now := await threads.CLOCK.run(timekeeper_election.tick, bus.PROCESS):
        for match_id in set(await threads.CLOCK.run(deadlines.overdue, now)) - _expiring.keys():
            _expiring[match_id] = bus.spawn(_expire(match_id, now))


async def _expire(match_id: str, now: datetime) -> None:
    try:
        # A call that arrived before the deadline counts, however long it has been queued.
        async with calls.in_order(match_id), _EXPIRING_AT_ONCE:
            changes.after_commit(await threads.MATCHES.run(deadlines.expire, match_id, now))
    except OUTAGES:
        pass  # The row is locked or the database is down. A later tick finds the match again.
    except Exception:
        with suppress(*OUTAGES):
            turn = await threads.MATCHES.run(deadlines.postpone, match_id, now + _RETRY_BROKEN_MATCH_AFTER)
            logger.exception("Match %s, turn %s: can't be played, and is set aside", match_id, turn)
    finally:
        del _expiring[match_id]


DEADLINES = Periodic(run_deadlines, every=timekeeper_election.TICK_SECONDS)
