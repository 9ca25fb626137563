"""The ASGI handler for the API, which takes the place of Django's.

Django's gives each request a thread of its own until it ends, even if the view is async, so 500 waiting
bots would hold 500 threads. Here a view runs on a shared thread, and any waiting is done afterwards on the
event loop. Of the site's middleware only two apply: the rest is for cookies, forms and pages.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from io import BytesIO
from typing import Any

from django.core.exceptions import RequestAborted, SuspiciousOperation
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, HttpResponse
from django.middleware.security import SecurityMiddleware
from django.urls import Resolver404, resolve

from rugby.api import errors, limits
from rugby.api.errors import ApiError
from rugby.api.serving import rates
from rugby.api.serving.long_polling import PendingResponse
from rugby.api.serving.responses import weight_of
from rugby.guards.address import client_address
from rugby.guards.malformed_requests import ValidateRequest
from rugby.matches.live import threads

PREFIX = "/api/"
# These show the reference, which is a page like any other.
_PAGES = ("/api/", "/api/v1/", "/api/v1/docs")
_ALWAYS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}

Receive = Callable[[], Awaitable[Any]]


class ApiHandler:
    """ASGI middleware, around the application that serves pages."""

    def __init__(self, pages: Callable[..., Awaitable[None]]) -> None:
        self._pages = pages
        self._guarded_view = ValidateRequest(SecurityMiddleware(_view))  # type: ignore[arg-type]

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Any) -> None:
        is_page = scope["path"] in _PAGES and scope["method"] in ("GET", "HEAD")
        if is_page or not scope["path"].startswith(PREFIX):
            return await self._pages(scope, receive, send)
        with suppress(RequestAborted):
            await _send(await self._answer(scope, receive), send)
        return None

    async def _answer(self, scope: dict[str, Any], receive: Receive) -> HttpResponse:
        try:
            with rates.admitted(client_address(scope)) as usage:
                response = await threads.API.run(self._respond, scope, await _body(receive))
                usage.charge(weight_of(response) - 1)
                if isinstance(response, PendingResponse):
                    return await _while_connected(response.answer(), receive)
                return response
        except ApiError as refusal:
            return refusal.response()

    def _respond(self, scope: dict[str, Any], body: bytes) -> HttpResponse:
        try:
            response: Any = self._guarded_view(_request(scope, body))
            return errors.as_json(response)
        except Exception as error:
            return errors.response_for(error)


def _request(scope: dict[str, Any], body: bytes) -> HttpRequest:
    try:
        request = ASGIRequest(scope, BytesIO(body))
        # Django reads these when they are first used, and would fail inside the view.
        request.GET, request.body  # noqa: B018
    except (ValueError, SuspiciousOperation):
        raise ApiError("malformed", "The request's address or headers can't be read.") from None
    return request


def _view(request: HttpRequest) -> HttpResponse:
    try:
        found = resolve(request.path_info)
    except Resolver404:
        raise ApiError("not-found", "The API has no such address. /api/v1/docs lists them all.") from None
    response: HttpResponse = found.func(request, *found.args, **found.kwargs)
    return response


async def _body(receive: Receive) -> bytes:
    body = b""
    while (message := await receive())["type"] != "http.disconnect":
        body += bytes(message.get("body", b""))
        if len(body) > limits.BODY_BYTES:
            raise errors.too_large()
        if not message.get("more_body"):
            return body
    raise RequestAborted


async def _while_connected(answer: Awaitable[HttpResponse], receive: Receive) -> HttpResponse:
    # The body has been read, so the only message still to come says that the client has gone.
    answered, gone = asyncio.ensure_future(answer), asyncio.ensure_future(receive())
    try:
        await asyncio.wait([answered, gone], return_when=asyncio.FIRST_COMPLETED)
        if not answered.done():
            raise RequestAborted
        return answered.result()
    finally:
        answered.cancel()
        gone.cancel()


async def _send(response: HttpResponse, send: Any) -> None:
    headers = _ALWAYS | dict(response.items()) | {"Content-Length": str(len(response.content))}
    encoded = [(name.encode(), value.encode("latin-1")) for name, value in headers.items()]
    await send({"type": "http.response.start", "status": response.status_code, "headers": encoded})
    await send({"type": "http.response.body", "body": response.content})
