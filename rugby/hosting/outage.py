"""What a visitor is told while the database is away, whichever view or middleware found it gone."""

import sys
from typing import Any

from django.conf import settings
from django.core.signals import got_request_exception
from django.db import InterfaceError, OperationalError
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.loader import render_to_string
from django.utils.decorators import async_only_middleware

from rugby.hosting.health import Handler

RETRY_SECONDS = 5
_DATABASE_FAILED = "rugby.database_failed"


@async_only_middleware
def try_again(get_response: Handler) -> Handler:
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


@receiver(got_request_exception)
def note_cause(request: HttpRequest | None, **_: Any) -> None:
    # Django turns an exception into a response at once, so no outer middleware ever sees one.
    if request is not None and isinstance(sys.exception(), OperationalError | InterfaceError):
        request.META[_DATABASE_FAILED] = True
