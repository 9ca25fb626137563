"""Runs the settings' BACKGROUND_TASKS, deadlines among them, on the server's event loop.

They begin at the first of these: `rugby serve` calls `start`; the server sends ASGI's lifespan event;
Daphne, which sends none, starts its loop; or, under any other server, somebody connects.
"""

import asyncio
import contextvars
import logging
import sys
from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings
from django.utils.module_loading import import_string

from rugby.hosting import concurrency

RESTART_SECONDS = 1.0

logger = logging.getLogger(__name__)
_running: list[asyncio.Task[None]] = []  # The loop itself holds its tasks only weakly.


def start() -> None:
    """On the running loop, unless they have begun already."""
    if not _running:
        concurrency.give_way()
        # In a visitor's context, their database work would go to a thread that ends with the request.
        _running.extend(
            asyncio.create_task(keep_running(import_string(path)), context=contextvars.Context())
            for path in settings.BACKGROUND_TASKS
        )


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
    """ASGI middleware: no connection is served by a process that isn't running the tasks."""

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


async def keep_running(task: Callable[[], Awaitable[None]]) -> None:
    """Start the task again whenever it fails, until it returns."""
    while True:
        try:
            return await task()
        except Exception:
            logger.exception("The background task %s failed and will start again", task.__qualname__)
            await asyncio.sleep(RESTART_SECONDS)
