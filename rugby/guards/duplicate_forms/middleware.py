"""This middleware goes before the session's and CSRF's, so that a stored response includes their cookies."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from asgiref.sync import sync_to_async
from django.db import Error
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.loader import render_to_string
from django.utils.decorators import async_only_middleware

from rugby.guards.duplicate_forms import responses
from rugby.guards.duplicate_forms.responses import Claim
from rugby.guards.duplicate_forms.submission import Submission

WAIT_SECONDS = 30
_POLL_SECONDS = 0.1

Handler = Callable[[HttpRequest], Awaitable[HttpResponseBase]]


@async_only_middleware
def deduplicate_forms(get_response: Handler) -> Handler:
    async def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.method == "POST" and (submission := await sync_to_async(Submission.of)(request)):
            return await run_to_completion(_respond_once(request, submission, get_response))
        return await get_response(request)

    return middleware


async def _respond_once(
    request: HttpRequest, submission: Submission, get_response: Handler
) -> HttpResponseBase:
    deadline = time.monotonic() + WAIT_SECONDS
    while (claim := await sync_to_async(responses.claim)(submission)) is Claim.UNDER_WAY:
        if time.monotonic() > deadline:
            return HttpResponse(render_to_string("guards/under_way.html"), status=409)
        await asyncio.sleep(_POLL_SECONDS)
    if isinstance(claim, HttpResponse):
        return claim
    response = await get_response(request)
    if claim is Claim.FIRST:
        await sync_to_async(_store_response)(submission, request, response)
    return response


def _store_response(submission: Submission, request: HttpRequest, response: HttpResponseBase) -> None:
    """Store the response, unless it is an error or a download. Those changed nothing, and may be repeated."""
    acted = response.status_code < 400 and "Content-Disposition" not in response
    # If the database has just gone down, the visitor should still get the response.
    with suppress(Error):
        if acted and isinstance(response, HttpResponse):
            responses.keep(submission, request, response)
        else:
            responses.release(submission)


async def run_to_completion(work: Awaitable[HttpResponseBase]) -> HttpResponseBase:
    """A second tap makes the browser hang up on the first, and Django then cancels that request.

    Its view would still run in its thread, but neither the session nor the response would be stored.
    """
    task = asyncio.ensure_future(work)
    while not task.done():
        with suppress(asyncio.CancelledError):
            await asyncio.shield(task)
    return task.result()
