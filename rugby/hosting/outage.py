"""What a visitor is told while the database is away, whichever view or middleware found it gone."""

import sys
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.core.signals import got_request_exception
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.loader import render_to_string
from django.utils.decorators import async_only_middleware

from rugby.failures import OUTAGES, note_refused_write
from rugby.hosting.health import Handler
from rugby.matches.live.protocol import Close

RETRY_SECONDS = 5
_DATABASE_FAILED = "rugby.database_failed"


@async_only_middleware
def outage_page(get_response: Handler) -> Handler:
    """Make a 503 of a 500 that the database caused. It keeps the headers that every page has."""

    async def middleware(request: HttpRequest) -> HttpResponseBase:
        response = await get_response(request)
        excused = _DATABASE_FAILED in request.META and not settings.DEBUG
        if excused and isinstance(response, HttpResponse) and response.status_code == 500:
            response.status_code, response.content = 503, render_to_string("503.html")
            response["Content-Length"] = len(response.content)
            response["Retry-After"] = RETRY_SECONDS
        return response

    return middleware


class CloseWithoutDatabase:
    """ASGI middleware. A signed-in visitor's socket needs the database before any consumer sees it."""

    def __init__(self, application: Callable[..., Any]) -> None:
        self.application = application

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        accepted = False

        async def watched_send(message: dict[str, Any]) -> None:
            nonlocal accepted
            accepted = True
            await send(message)

        try:
            await self.application(scope, receive, watched_send)
        except OUTAGES:
            if not accepted:
                await send({"type": "websocket.accept"})  # A browser is told a close code only then.
            await send({"type": "websocket.close", "code": int(Close.UNAVAILABLE)})


@receiver(got_request_exception)
def note_cause(request: HttpRequest | None, **_: Any) -> None:
    # Django turns an exception into a response at once, so no outer middleware ever sees one.
    if request is not None and isinstance(error := sys.exception(), OUTAGES):
        note_refused_write(error)
        request.META[_DATABASE_FAILED] = True
