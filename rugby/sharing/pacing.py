"""Spreads out a burst of requests for pictures before they reach Django."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from rugby.sharing.serving import is_for_a_picture

# Django takes about 2 ms of the event loop to start any request, even one that it then refuses. Hundreds
# that started together would hold up every live match for half a second.
SECONDS_APART = 0.01


class PacePictures:
    def __init__(self, application: Callable[..., Awaitable[None]]) -> None:
        self._application, self._queue = application, asyncio.Lock()

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["type"] == "http" and is_for_a_picture(scope["path"]):
            async with self._queue:
                await asyncio.sleep(SECONDS_APART)
        await self._application(scope, receive, send)
