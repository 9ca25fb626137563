"""Keeps other sites' pages from opening a socket with a visitor's cookies."""

from collections.abc import Mapping
from typing import Any

from channels.middleware import BaseMiddleware
from django.conf import settings

from rugby.guards.address import scope_header


class SameOriginOnly(BaseMiddleware):
    """Channels' own validator accepts any port of an allowed host; this compares the whole origin."""

    async def __call__(self, scope: Any, receive: Any, send: Any) -> Any:
        if scope_header(scope, b"origin").lower() == _own_origin(scope):
            return await super().__call__(scope, receive, send)
        return await refuse_socket(scope, receive, send)


async def refuse_socket(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


def _own_origin(scope: Mapping[str, Any]) -> str:
    if settings.PUBLIC_ORIGIN:
        return settings.PUBLIC_ORIGIN
    secure = settings.PROXY_COUNT and scope_header(scope, b"x-forwarded-proto") == "https"
    return f"{'https' if secure else 'http'}://{scope_header(scope, b'host').lower()}"
