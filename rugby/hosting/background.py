"""Runs the settings' BACKGROUND_TASKS on the server's event loop."""

import asyncio
import logging
import sys
from collections.abc import Awaitable, Callable

from django.conf import settings
from django.utils.module_loading import import_string

RESTART_SECONDS = 1.0

logger = logging.getLogger(__name__)
_running: list[asyncio.Task[None]] = []  # The loop itself holds its tasks only weakly.


def start_with_daphne() -> None:
    """Daphne sends no ASGI lifespan events, so the tasks wait on its loop and begin when that does."""
    if (daphne := sys.modules.get("daphne.server")) and not _running:
        daphne.twisted_loop.call_soon(_start)


async def keep_running(task: Callable[[], Awaitable[None]]) -> None:
    """Start the task again whenever it fails, until it returns."""
    while True:
        try:
            return await task()
        except Exception:
            logger.exception("The background task %s failed and will start again", task.__qualname__)
            await asyncio.sleep(RESTART_SECONDS)


def _start() -> None:
    _running.extend(
        asyncio.create_task(keep_running(import_string(path))) for path in settings.BACKGROUND_TASKS
    )
