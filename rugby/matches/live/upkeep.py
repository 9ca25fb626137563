"""The background tasks of every process: they run deadlines, and make up for any lost news."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import Any

from channels.db import database_sync_to_async
from django.db import connection
from django.db.models import F, Sum

from rugby.matches import limits
from rugby.matches.live import attendance, bus, changes, guarded_socket, sign_ins
from rugby.matches.live.guarded_socket import OUTAGES, drop_all, open_sockets
from rugby.matches.live.protocol import Close
from rugby.matches.live.rooms import rooms
from rugby.matches.models import Match
from rugby.matches.play import deadlines

PATROL_SECONDS = 1
AUDIT_SECONDS = 5
_SET_ASIDE = timedelta(minutes=1)

logger = logging.getLogger(__name__)


async def keep_time() -> None:
    await _every(deadlines.TICK_SECONDS, run_deadlines)


async def keep_rooms() -> None:
    await _every(PATROL_SECONDS, patrol)


async def keep_seats() -> None:
    await _every(AUDIT_SECONDS, audit)


async def run_deadlines() -> None:
    now = await database_sync_to_async(deadlines.tick)()
    for match_id in await database_sync_to_async(deadlines.overdue)(now):
        try:
            changes.after_commit(await database_sync_to_async(deadlines.expire)(match_id, now))
        except OUTAGES:
            raise
        except Exception:
            turn = await database_sync_to_async(deadlines.postpone)(match_id, now + _SET_ASIDE)
            logger.exception("Match %s, turn %s: can't be played, and is set aside", match_id, turn)


async def patrol() -> None:
    """Report this process's sockets, and bring its rooms up to date with the database."""
    gone, here = set(guarded_socket.gone), [socket.attendance for socket in open_sockets]
    bus.others_are_running = await database_sync_to_async(attendance.report)(gone, here)
    guarded_socket.gone.difference_update(gone)
    if not (watched := dict(rooms)):
        return
    versions = await database_sync_to_async(_versions_here)()
    presence = await database_sync_to_async(attendance.presence_here)()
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
