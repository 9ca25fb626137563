"""Limits how many requests run at once, so that pages don't slow down the live matches in their process."""

import asyncio
from enum import Enum, auto
from weakref import WeakKeyDictionary

from django.http import HttpRequest, HttpResponseBase
from django.utils.decorators import async_only_middleware

from rugby.guards.duplicate_forms.middleware import run_to_completion
from rugby.hosting.health import Handler
from rugby.sharing.serving import is_for_a_picture

_LARGEST_PLAIN_FORM = 64 * 1024


class RequestKind(Enum):
    PAGES = auto()
    PASSWORDS = auto()  # Hashing one takes a core for most of a second.
    FILES = auto()
    PICTURES = auto()  # A burst of these waits apart from the pages.


# Each request under way has a thread and a database connection. Together these leave some for matches.
AT_ONCE = {RequestKind.PAGES: 4, RequestKind.PASSWORDS: 1, RequestKind.FILES: 1, RequestKind.PICTURES: 1}

_semaphores: WeakKeyDictionary[asyncio.AbstractEventLoop, dict[RequestKind, asyncio.Semaphore]] = (
    WeakKeyDictionary()
)


@async_only_middleware
def limit_concurrency(get_response: Handler) -> Handler:
    """Only a few requests run at once. The rest wait here, holding nothing, in the order that they came."""

    async def middleware(request: HttpRequest) -> HttpResponseBase:
        async with _semaphore(kind_of(request)):
            # A view's thread runs on after its visitor has hung up, so the place is kept until it ends.
            return await run_to_completion(get_response(request))

    return middleware


def kind_of(request: HttpRequest) -> RequestKind:
    if request.method != "POST":
        return RequestKind.PICTURES if is_for_a_picture(request.path_info) else RequestKind.PAGES
    size = request.headers.get("Content-Length", "")
    if not size.isdecimal() or len(size) > 9 or int(size) > _LARGEST_PLAIN_FORM:
        return RequestKind.FILES if size else RequestKind.PAGES
    if request.content_type == "multipart/form-data" and b'; filename="' in request.body:
        return RequestKind.FILES
    return RequestKind.PASSWORDS if b"password" in request.body else RequestKind.PAGES


def _semaphore(kind: RequestKind) -> asyncio.Semaphore:
    loop = asyncio.get_running_loop()
    if loop not in _semaphores:
        _semaphores[loop] = {each: asyncio.Semaphore(most) for each, most in AT_ONCE.items()}
    return _semaphores[loop][kind]
