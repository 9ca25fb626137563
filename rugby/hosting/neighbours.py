"""Pages share a process with live matches, and mustn't crowd them out."""

import asyncio
import sys
from enum import Enum, auto
from weakref import WeakKeyDictionary

from django.db import connection
from django.http import HttpRequest, HttpResponseBase
from django.utils.decorators import async_only_middleware

from rugby.guards.once.middleware import to_the_end
from rugby.hosting.health import Handler

# A turn gives up Python's lock at each query and each write, and must then wait this long for a thread that
# is busy with a page. At the usual 5 ms, those waits add up to most of a second.
SWITCH_SECONDS = 0.0005
_LARGEST_PLAIN_FORM = 64 * 1024


class Lane(Enum):
    PAGES = auto()
    PASSWORDS = auto()  # Hashing one takes a core for most of a second.
    FILES = auto()


# Each request under way has a thread and a database connection. Together these leave some for matches.
WIDTHS = {Lane.PAGES: 4, Lane.PASSWORDS: 1, Lane.FILES: 1}

_lanes: WeakKeyDictionary[asyncio.AbstractEventLoop, dict[Lane, asyncio.Semaphore]] = WeakKeyDictionary()


def give_way() -> None:
    """For a process that is about to serve matches or run tasks."""
    sys.setswitchinterval(SWITCH_SECONDS)
    if connection.vendor == "postgresql":
        from rugby.hosting.postgresql.base import DatabaseWrapper

        DatabaseWrapper.hurried = True


@async_only_middleware
def take_turns(get_response: Handler) -> Handler:
    """Only a few requests run at once. The rest wait here, holding nothing, in the order that they came."""

    async def middleware(request: HttpRequest) -> HttpResponseBase:
        async with _semaphore(lane_of(request)):
            # A view's thread runs on after its visitor has hung up, so the place is kept until it ends.
            return await to_the_end(get_response(request))

    return middleware


def lane_of(request: HttpRequest) -> Lane:
    if request.method != "POST":
        return Lane.PAGES
    size = request.headers.get("Content-Length", "")
    if not size.isdecimal() or len(size) > 9 or int(size) > _LARGEST_PLAIN_FORM:
        return Lane.FILES if size else Lane.PAGES
    if request.content_type == "multipart/form-data" and b'; filename="' in request.body:
        return Lane.FILES
    return Lane.PASSWORDS if b"password" in request.body else Lane.PAGES


def _semaphore(lane: Lane) -> asyncio.Semaphore:
    loop = asyncio.get_running_loop()
    if loop not in _lanes:
        _lanes[loop] = {each: asyncio.Semaphore(width) for each, width in WIDTHS.items()}
    return _lanes[loop][lane]
