"""It goes outside the session's and the CSRF middleware, whose cookies are part of an answer."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from asgiref.sync import sync_to_async
from django.db import Error
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.loader import render_to_string
from django.utils.decorators import async_only_middleware

from rugby.guards.once import answers
from rugby.guards.once.answers import Claim
from rugby.guards.once.sending import Sending

PATIENCE_SECONDS = 30
_POLL_SECONDS = 0.1

Handler = Callable[[HttpRequest], Awaitable[HttpResponseBase]]


@async_only_middleware
def act_once(get_response: Handler) -> Handler:
    async def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.method == "POST" and (sending := await sync_to_async(Sending.of)(request)):
            return await to_the_end(_answer(request, sending, get_response))
        return await get_response(request)

    return middleware


async def _answer(request: HttpRequest, sending: Sending, get_response: Handler) -> HttpResponseBase:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while (claim := await sync_to_async(answers.claim)(sending)) is Claim.UNDER_WAY:
        if time.monotonic() > deadline:
            return HttpResponse(render_to_string("guards/under_way.html"), status=409)
        await asyncio.sleep(_POLL_SECONDS)
    if isinstance(claim, HttpResponse):
        return claim
    response = await get_response(request)
    if claim is Claim.FIRST:
        await sync_to_async(_settle)(sending, request, response)
    return response


def _settle(sending: Sending, request: HttpRequest, response: HttpResponseBase) -> None:
    """A refusal, a fault or a download has changed nothing, and may be asked for again at once."""
    acted = response.status_code < 400 and "Content-Disposition" not in response
    # If the database has just gone, the sender is still owed the answer.
    with suppress(Error):
        if acted and isinstance(response, HttpResponse):
            answers.keep(sending, request, response)
        else:
            answers.release(sending)


async def to_the_end(work: Awaitable[HttpResponseBase]) -> HttpResponseBase:
    """A second tap makes the browser hang up on the first, and Django then cancels that request.

    Its view would run on in its thread, but the session would go unsaved and the answer unkept.
    """
    task = asyncio.ensure_future(work)
    while not task.done():
        with suppress(asyncio.CancelledError):
            await asyncio.shield(task)
    return task.result()
