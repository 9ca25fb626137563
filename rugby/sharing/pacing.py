"""Limits each address's requests for pictures, and spreads out a burst of them, before they reach Django."""

import asyncio
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from math import ceil
from typing import Any

from rugby.guards.address import client_address
from rugby.guards.rate_limits import BucketsByAddress
from rugby.sharing import limits
from rugby.sharing.serving import is_for_a_picture

# Django takes about 2 ms of the event loop to start any request, even one that it then refuses. Hundreds
# that started together would hold up every live match for half a second.
SECONDS_APART = 0.01


class PacePictures:
    def __init__(self, application: Callable[..., Awaitable[None]]) -> None:
        self._application, self._queue = application, asyncio.Lock()
        self._buckets = BucketsByAddress(limits.REQUEST_BURST, limits.REQUESTS_A_SECOND)

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["type"] == "http" and is_for_a_picture(scope["path"]):
            # The limit comes first, or one address could fill the queue that everyone else waits in.
            bucket = self._buckets[client_address(scope)]
            if not bucket.spend():
                return await _refuse(send, bucket.seconds_to_wait())
            async with self._queue:
                await asyncio.sleep(SECONDS_APART)
        return await self._application(scope, receive, send)


async def _refuse(send: Any, retry_after: float) -> None:
    headers = [(b"Content-Type", b"text/plain; charset=utf-8"), (b"Retry-After", b"%d" % ceil(retry_after))]
    body = b"There have been too many requests for pictures from your network."
    await send({"type": "http.response.start", "status": HTTPStatus.TOO_MANY_REQUESTS, "headers": headers})
    await send({"type": "http.response.body", "body": body})
