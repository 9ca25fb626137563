"""Sending a long answer no faster than it is read. Daphne would keep all the rest of it in memory."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

# Every page is smaller, so a slow reader never keeps a page's thread waiting.
SENT_WITHOUT_WAITING = 1024 * 1024


class _Producer:
    """A producer, in Twisted's terms: it is paused while the connection's buffer is full."""

    def __init__(self) -> None:
        self.open = asyncio.Event()
        self.open.set()

    def pauseProducing(self) -> None:  # noqa: N802
        self.open.clear()

    def resumeProducing(self) -> None:  # noqa: N802
        self.open.set()

    def stopProducing(self) -> None:  # noqa: N802
        self.open.set()


@asynccontextmanager
async def wait_until_drained(request: Any) -> AsyncIterator[None]:
    """After a write to Twisted's `request`, wait until there is room for another or the reader has gone."""
    producer = _Producer()
    request.registerProducer(producer, True)
    try:
        yield
        await producer.open.wait()
    finally:
        if request.channel:
            request.unregisterProducer()
