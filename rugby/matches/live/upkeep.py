"""The background tasks of every process: they run deadlines, and make up for any lost news."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from channels.db import database_sync_to_async
from django.db import connection
from django.db.models import F, Sum

from rugby.matches import limits
from rugby.matches.live import attendance, bus, calls, changes, guarded_socket, latency, sign_ins
from rugby.matches.live.guarded_socket import drop_all, open_sockets
from rugby.matches.live.protocol import Close
from rugby.matches.live.rooms import rooms
from rugby.matches.live.threads import OUTAGES, in_database, try_once
from rugby.matches.models import Match
from rugby.matches.play import deadlines

PATROL_SECONDS = 1
AUDIT_SECONDS = 5
_SET_ASIDE = timedelta(minutes=1)
# Few, so that calls needn't queue behind a long list of deadlines.
_EXPIRING_AT_A_TIME = asyncio.Semaphore(2)

logger = logging.getLogger(__name__)
_expiring: dict[str, asyncio.Task[None]] = {}


async def keep_time() -> None:
    await _every(deadlines.TICK_SECONDS, run_deadlines)


async def keep_rooms() -> None:
    await _every(PATROL_SECONDS, patrol)


async def keep_seats() -> None:
    await _every(AUDIT_SECONDS, audit)


async def run_deadlines() -> None:
    """It doesn't wait for them, or a long list would delay the next tick and look like downtime."""
    now, overdue = await in_database(_tick)
    for match_id in set(overdue) - _expiring.keys():
        _expiring[match_id] = bus.spawn(_expire(match_id, now))


async def patrol() -> None:
    """Report this process's sockets, and bring its rooms up to date with the database."""
    for socket in list(open_sockets):
        await socket.reassure()
    gone, here = set(guarded_socket.gone), [socket.attendance for socket in open_sockets]
    bus.others_are_running = await in_database(attendance.report, gone, here, latency.lately())
    guarded_socket.gone.difference_update(gone)
    if not (watched := dict(rooms)):
        return
    versions, presence = await in_database(lambda: (_versions_here(), attendance.presence_here()))
    for match_id, room in watched.items():
        room.show_presence(presence.get(match_id, room.presence))
        if match_id not in versions or versions[match_id] > room.snapshot.version:
            room.refresh()


async def audit() -> None:
    """Close the sockets that have fallen silent, and those whose manager is no longer signed in."""
    long_ago = time.monotonic() - limits.SILENT_SECONDS
    await drop_all((socket for socket in open_sockets if socket.heard_at < long_ago), Close.NOT_READING)
    if standing := {socket.sign_in for socket in open_sockets if socket.sign_in}:
        ended = await database_sync_to_async(sign_ins.ended)(standing)
        await drop_all((socket for socket in open_sockets if socket.sign_in in ended), Close.SIGNED_OUT)


def signed_out(news: dict[str, Any]) -> None:
    ended = [socket for socket in open_sockets if socket.sign_in and socket.sign_in.is_ended_by(news)]
    bus.spawn(drop_all(ended, Close.SIGNED_OUT))


def _tick() -> tuple[datetime, list[str]]:
    now = deadlines.tick()
    return now, deadlines.overdue(now)


async def _expire(match_id: str, now: datetime) -> None:
    try:
        await calls.wait_for_those_heard(match_id)
        async with _EXPIRING_AT_A_TIME:
            changes.after_commit(await try_once(partial(deadlines.expire, match_id, now)))
    except OUTAGES:
        pass  # Its row is held, or the database is away. A later tick finds it again.
    except Exception:
        with suppress(*OUTAGES):
            turn = await in_database(deadlines.postpone, match_id, now + _SET_ASIDE)
            logger.exception("Match %s, turn %s: can't be played, and is set aside", match_id, turn)
    finally:
        del _expiring[match_id]


def _versions_here() -> dict[str, int]:
    matches = Match.objects.filter(pk__in=attendance.rooms_here()).values_list("pk")
    return dict(matches.annotate(version=F("revision") + Sum("seats__revision")))


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    bus.attach()
    failing = False
    while True:
        try:
            await chore()
            failing = False
        except OUTAGES as error:
            if not failing:
                logger.warning("Waiting for the database to %s: %s", chore.__name__.replace("_", " "), error)
            failing = True
            await asyncio.to_thread(_replace_dead_connections)
        await asyncio.sleep(seconds)


def _replace_dead_connections() -> None:
    """After PostgreSQL restarts, each pooled connection would otherwise fail somebody once."""
    if pool := getattr(connection, "pool", None):
        pool.check()
