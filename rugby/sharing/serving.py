"""Answers a request for a picture without drawing it here, where it would hold up live matches.

The worker draws it. Meanwhile the request waits on the event loop, with no database connection and no place
among the requests that may run at once. So the first fetch of a link's preview gets its picture.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.db import connections
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.utils.cache import add_never_cache_headers, get_conditional_response
from django.utils.decorators import async_only_middleware

from rugby.accounts import throttle
from rugby.guards.address import address_digest
from rugby.matches.live import threads
from rugby.sharing import limits, store
from rugby.sharing.subjects import Kind, Subject
from rugby.sharing.tasks import draw_picture
from rugby.worker.fairness import address_queue
from rugby.worker.models import Worker
from rugby.worker.queue import is_queued

_POLL_SECONDS = 0.2
_waiting: set["NotDrawnYet"] = set()
_poll: asyncio.Task[dict[str, str]] | None = None

Handler = Callable[[HttpRequest], Awaitable[HttpResponseBase]]


class NotDrawnYet(HttpResponseRedirect):
    """A redirect to a substitute. It is sent only if no worker draws the picture in time."""

    def __init__(self, instead: str, key: str, outdated: str | None, *, is_worth_a_wait: bool) -> None:
        super().__init__(instead)
        add_never_cache_headers(self)
        self.key, self.outdated = key, outdated  # the digest of the picture that is stored, if any
        self.is_worth_a_wait = is_worth_a_wait


def is_for_a_picture(path: str) -> bool:
    return path.endswith(("/picture.png", "/clip.gif"))


def respond(request: HttpRequest, subject: Subject, instead: str) -> HttpResponse:
    """The stored picture, or else a redirect to `instead`, which the middleware holds back for a while."""
    if (version := subject.version()) is None:
        raise Http404("There is no such picture.")
    stored, is_clip = store.digests_of([subject.key]).get(subject.key), subject.kind is Kind.CLIP
    if (content := store.find(subject, version)) is None:
        # A person will wait for a clip longer than an app will for a preview.
        priority = draw_picture.priority - is_clip
        task = draw_picture.using(queue_name=address_queue(address_digest(request)), priority=priority)
        if not is_queued(task, subject.key):
            throttle.count(limits.NEW_CLIPS if is_clip else limits.NEW_PICTURES, request)
            task.enqueue(subject.key)
        # A request that didn't come by ASGI would hold its thread for as long as it waited.
        may_wait = isinstance(request, ASGIRequest) and Worker.objects.alive().exists()
        return NotDrawnYet(instead, subject.key, stored, is_worth_a_wait=may_wait)
    # A cache must ask each time, or it could go on showing a name that has been removed.
    headers = {"Cache-Control": "no-cache", "ETag": f'"{version.digest}"'}
    if is_clip:
        headers["Content-Disposition"] = f'attachment; filename="try-{subject.id}-{subject.number}.gif"'
    response = HttpResponse(content, "image/gif" if is_clip else "image/png", headers=headers)
    return get_conditional_response(request, etag=headers["ETag"], response=response) or response


@async_only_middleware
def wait_for_pictures(get_response: Handler) -> Handler:
    async def middleware(request: HttpRequest) -> HttpResponseBase:
        deadline = time.monotonic() + limits.WAIT_SECONDS
        response = await get_response(request)
        while isinstance(response, NotDrawnYet) and await _is_drawn_by(response, deadline):
            response = await get_response(request)
        return response

    return middleware


async def _is_drawn_by(pending: NotDrawnYet, deadline: float) -> bool:
    if not pending.is_worth_a_wait or len(_waiting) >= limits.MOST_WAITING:
        return False
    _waiting.add(pending)
    try:
        await sync_to_async(connections.close_all)()  # Django would keep this request's until it ended.
        while time.monotonic() < deadline:
            if (await _next_poll()).get(pending.key, pending.outdated) != pending.outdated:
                return True
        return False
    finally:
        _waiting.discard(pending)


async def _next_poll() -> dict[str, str]:
    """All the waiting requests share one query, however many they are."""
    global _poll

    async def poll() -> dict[str, str]:
        await asyncio.sleep(_POLL_SECONDS)
        return await threads.BACKGROUND.run(store.digests_of, {pending.key for pending in _waiting})

    if _poll is None or _poll.done():
        _poll = asyncio.create_task(poll())
    return await asyncio.shield(_poll)
