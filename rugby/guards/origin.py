"""Keeps other sites' pages from opening a socket with a visitor's cookies.

The game's own pages are refused too if its settings give it the wrong address. So a refusal is
logged with the setting that would mend it.
"""

import logging
import re
from collections.abc import Mapping
from typing import Any

from channels.middleware import BaseMiddleware
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

from rugby.guards.address import scope_header
from rugby.guards.rate_limits import TokenBucket

_ORIGIN = re.compile(r"https?://[a-z0-9.:\[\]-]{1,260}")

logger = logging.getLogger(__name__)
_log_lines = TokenBucket(5, seconds=60)  # A refused page keeps reconnecting.


class SameOriginOnly(BaseMiddleware):
    """Channels' own validator accepts any port of an allowed host; this compares the whole origin."""

    async def __call__(self, scope: Any, receive: Any, send: Any) -> Any:
        origin, own = scope_header(scope, b"origin").lower(), _own_origin(scope)
        if origin == own:
            return await super().__call__(scope, receive, send)
        log_refusal("websocket", origin, own)
        return await refuse_socket(scope, receive, send)


async def refuse_socket(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


def suggested_settings(origin: str) -> str:
    """The settings that would make this the game's address. Empty if it is no address."""
    if not _ORIGIN.fullmatch(origin):
        return ""
    needs_proxy = origin.startswith("https:") and not settings.PROXY_COUNT
    return f"RUGBY_URL={origin}{' RUGBY_PROXIES=1' if needs_proxy else ''}"


def log_refusal(what: str, origin: str, own: str) -> None:
    if (advice := suggested_settings(origin)) and _log_lines.spend():
        logger.warning(
            "Refused a %s from a page at %s, because the game's address is %a. "
            "If that page is the game's own, set %s",
            what,
            origin,
            own,
            advice,
        )


def wrong_address(request: HttpRequest) -> dict[str, str]:
    """A context processor, for a page whose sockets will be refused. A browser can't tell the page why."""
    if not settings.PUBLIC_ORIGIN:
        return {}
    name, port = split_domain_port(request.headers.get("Host", ""))
    # Some proxies leave the port out of the Host header, so only a port that is there can be wrong.
    wrong_port = port not in ("", "80", "443") and not settings.PUBLIC_ORIGIN.endswith(f":{port}")
    if not wrong_port and settings.PUBLIC_ORIGIN.startswith(f"{request.scheme}:"):
        return {}
    origin = f"{request.scheme}://{name}:{port}".removesuffix(":")
    return {"address_settings": suggested_settings(origin), "public_origin": settings.PUBLIC_ORIGIN}


def _own_origin(scope: Mapping[str, Any]) -> str:
    if settings.PUBLIC_ORIGIN:
        return settings.PUBLIC_ORIGIN
    secure = settings.PROXY_COUNT and scope_header(scope, b"x-forwarded-proto") == "https"
    return f"{'https' if secure else 'http'}://{scope_header(scope, b'host').lower()}"
