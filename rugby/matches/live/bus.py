"""Broadcasts: to this process directly, and to the others through the channel layer.

A broadcast may be lost, so it only speeds up what a process would soon read in the database.
It must never hold a secret.
"""

import asyncio
import contextvars
import logging
import secrets
import time
from collections import deque
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from channels.layers import get_channel_layer

from rugby import hooks
from rugby.matches.live.periodic import Periodic

PROCESS = secrets.token_hex(8)
# The group that every process follows. A match's group is its id, and is followed only where it is served.
EVERYONE = "everyone"
_FOLLOW_SECONDS = 5

Subscriber = Callable[[dict[str, Any]], object]

logger = logging.getLogger(__name__)
_tasks: set[asyncio.Task[None]] = set()  # The loop itself holds its tasks only weakly.
_loop: asyncio.AbstractEventLoop | None = None
_outbox: deque[tuple[str, dict[str, Any]]] = deque(maxlen=1000)
_channel = ""
_followed_until: dict[str, float] = {}
_joined: set[str] = set()
_reachable = True
others_are_running = True  # whether another server process was alive at the last heartbeat


def publish(topic: str, group: str = EVERYONE, /, **news: Any) -> None:
    """From any thread. In a process that serves no sockets, such as a command's, it does nothing."""
    on_loop(_send, group, {"type": topic, "from": PROCESS, "news": news})


def on_loop(callback: Callable[..., object], *arguments: Any) -> None:
    if _loop is not None:
        with suppress(RuntimeError):  # The loop has closed.
            # A fresh context, so that the callback inherits nothing from the request that scheduled it.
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


def follow(group: str) -> None:
    """Receive a group's broadcasts for the next few seconds. Call it again for as long as they are wanted."""
    if group not in _joined:
        _SUBSCRIPTIONS.wake()
    _followed_until[group] = time.monotonic() + _FOLLOW_SECONDS


def _send(group: str, message: dict[str, Any]) -> None:
    _deliver(message)
    _outbox.append((group, message))
    _SENDER.wake()


def _deliver(message: dict[str, Any]) -> None:
    for subscriber in hooks.broadcasts.SUBSCRIBERS[message["type"]]:
        try:
            subscriber(message["news"])
        except Exception:
            logger.exception("A subscriber to %r failed", message["type"])


async def _receive() -> None:
    global _channel
    with _channel_layer() as layer:
        _channel = await layer.new_channel()
        _joined.clear()
        _SUBSCRIPTIONS.wake()
        while True:
            if (message := await layer.receive(_channel))["from"] != PROCESS:
                _deliver(message)


async def _update_subscriptions() -> None:
    now = time.monotonic()
    for group in [group for group, until in _followed_until.items() if until < now]:
        del _followed_until[group]
    wanted = {EVERYONE, *_followed_until} if _channel else set()
    for group in wanted ^ _joined:
        with _channel_layer() as layer:
            await (layer.group_add if group in wanted else layer.group_discard)(group, _channel)
            _joined.symmetric_difference_update([group])


async def _send_outbox() -> None:
    while _outbox:
        with _channel_layer() as layer:
            await layer.group_send(*_outbox.popleft())


@contextmanager
def _channel_layer() -> Iterator[Any]:
    """Matches go on while Redis is down, so a failure is only logged, and only the first of a series."""
    global _reachable
    try:
        yield get_channel_layer()
        _reachable = True
    except Exception as error:
        if _reachable:
            logger.warning("Can't reach the other processes: %s", error)
        _reachable = False


_SENDER = Periodic(_send_outbox, every=60)
_SUBSCRIPTIONS = Periodic(_update_subscriptions, every=1)
JOBS = (Periodic(_receive, every=1), _SENDER, _SUBSCRIPTIONS)
