"""Lists the background jobs of a server process, and runs them on its event loop.

They begin at the first of these: `rugby serve` calls `start`; the server sends ASGI's lifespan event;
Daphne, which sends none, starts its loop; or, under any other server, somebody connects.
"""

import asyncio
import contextvars
import sys
from collections.abc import Awaitable, Callable
from typing import Any

from rugby.api.serving import long_polling
from rugby.clubhouses import socket as clubhouse_socket
from rugby.competitions.pages import socket as competition_socket
from rugby.competitions.running import background_job as competition_job
from rugby.hosting import garbage_collection, startup, tidying
from rugby.lobby import listings_socket, notices_socket
from rugby.matches.live import bus, heartbeat, timekeeper

JOBS = (
    *bus.JOBS,
    timekeeper.DEADLINES,
    heartbeat.HEARTBEAT,
    heartbeat.STALE_SOCKETS,
    listings_socket.FEED,
    notices_socket.FEED,
    competition_socket.FEED,
    clubhouse_socket.FEED,
    competition_job.JOB,
    long_polling.CATCH_UP,
    tidying.HOURLY,
    garbage_collection.FULL_COLLECTION,
)

_running: list[asyncio.Task[None]] = []  # The loop itself holds its tasks only weakly.


def start() -> None:
    """Start the jobs on the running loop, unless they have begun already."""
    if not _running:
        startup.configure_timeouts()
        bus.attach()
        # A fresh context, so that the jobs inherit nothing from a request that happens to start them.
        _running.extend(asyncio.create_task(job.run_forever(), context=contextvars.Context()) for job in JOBS)


async def stop() -> None:
    for task in _running:
        task.cancel()
    await asyncio.gather(*_running, return_exceptions=True)
    _running.clear()


def start_with_daphne() -> None:
    """For Daphne's own command line. Its loop is made on import, and runs once the application is loaded."""
    if daphne := sys.modules.get("daphne.server"):
        daphne.twisted_loop.call_soon(start)


class WithBackgroundTasks:
    """ASGI middleware: no connection is served by a process that isn't running the jobs."""

    def __init__(self, application: Callable[..., Awaitable[None]]) -> None:
        self.application = application

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["type"] == "lifespan":
            await self._lifespan(receive, send)
        else:
            start()
            await self.application(scope, receive, send)

    async def _lifespan(self, receive: Any, send: Any) -> None:
        await receive()  # lifespan.startup
        start()
        await send({"type": "lifespan.startup.complete"})
        await receive()  # lifespan.shutdown
        await stop()
        await send({"type": "lifespan.shutdown.complete"})
