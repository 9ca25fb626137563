"""News for every process: to this one directly, and to the others through the channel layer.

Any of it may be lost, so it only hastens what a process would soon read in the database. It holds no secret.
"""

import asyncio
import contextvars
import logging
import secrets
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from channels.layers import BaseChannelLayer, get_channel_layer

from rugby import hooks

PROCESS = secrets.token_hex(8)
_GROUP = "rugby"
_BACKLOG = 1000
_RETRY_SECONDS = 1

Subscriber = Callable[[dict[str, Any]], object]

logger = logging.getLogger(__name__)
_tasks: set[asyncio.Task[None]] = set()  # The loop itself holds its tasks only weakly.
_loop: asyncio.AbstractEventLoop | None = None
_outbox: asyncio.Queue[dict[str, Any]] | None = None
others_are_running = True  # whether another server process was alive when `upkeep.patrol` last looked


def publish(topic: str, **news: Any) -> None:
    """From any thread. In a process that serves no sockets, such as a command's, it does nothing."""
    on_loop(_send, {"type": topic, "from": PROCESS, "news": news})


def on_loop(callback: Callable[..., object], *arguments: Any) -> None:
    if _loop is not None:
        with suppress(RuntimeError):  # The loop has closed.
            # In a request's context, database work would go to that request's thread, which is soon gone.
            _loop.call_soon_threadsafe(callback, *arguments, context=contextvars.Context())


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    task = asyncio.create_task(work)
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
    return task


def attach() -> None:
    """Take the running loop as the one that serves this process's sockets."""
    global _loop
    _loop = asyncio.get_running_loop()


async def relay() -> None:
    """The background task that carries news between processes: one subscription, however many sockets."""
    global _outbox
    attach()
    _outbox = asyncio.Queue(_BACKLOG)
    layer = get_channel_layer()
    assert layer is not None
    await asyncio.gather(_listen(layer), _forward(layer, _outbox))


def _send(message: dict[str, Any]) -> None:
    _deliver(message)
    if _outbox is not None and not _outbox.full():
        _outbox.put_nowait(message)


def _deliver(message: dict[str, Any]) -> None:
    for subscriber in hooks.broadcasts.SUBSCRIBERS[message["type"]]:
        try:
            subscriber(message["news"])
        except Exception:
            logger.exception("A subscriber to %r failed", message["type"])


async def _listen(layer: BaseChannelLayer) -> None:
    while True:
        try:
            channel = await layer.new_channel()
            await layer.group_add(_GROUP, channel)
            while True:
                if (message := await layer.receive(channel))["from"] != PROCESS:
                    _deliver(message)
        except Exception as error:
            logger.warning("Can't hear the other processes: %s", error)
            await asyncio.sleep(_RETRY_SECONDS)


async def _forward(layer: BaseChannelLayer, outbox: asyncio.Queue[dict[str, Any]]) -> None:
    reached = True
    while True:
        message = await outbox.get()
        try:
            await layer.group_send(_GROUP, message)
            reached = True
        except Exception as error:
            if reached:
                logger.warning("Can't reach the other processes: %s", error)
            reached = False
