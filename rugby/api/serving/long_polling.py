"""Requests that wait for news. A waiting request is a future on the event loop: no thread, no connection.

All who wait for one subject share each read of it, so 500 spectators cost one query and one rendering.
"""

import asyncio
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass, replace
from http import HTTPStatus
from typing import Any, Self

from django.http import HttpResponse

from rugby.api import errors
from rugby.api.serving import presence
from rugby.api.serving.responses import json_response
from rugby.matches.live import bus, threads
from rugby.matches.live.periodic import Periodic

_ANY_REVISION = -1
# Waiting requests are answered this many at a time, so that live matches get the event loop in between.
_BATCH_SIZE = 10


@dataclass(frozen=True)
class PollResult:
    version: int  # grows with every change, secret or not, so it is never sent
    revision: int  # grows with every change that this reader may see
    final: bool = False  # nothing more will come
    body: bytes | None = None  # left out if nobody is waiting for this revision

    def is_after(self, revision: int) -> bool:
        return self.final or self.revision > revision

    def with_body(self, body: bytes) -> Self:
        return replace(self, body=body)


class Subject(ABC):
    """Something that can be waited for, as one reader sees it. Equal subjects share their reads."""

    topic: Hashable  # the id that `topic_changed` is given

    @property
    @abstractmethod
    def places(self) -> tuple[presence.Place, ...]:
        """The rooms in which the reader counts as present while waiting."""

    def follow(self) -> None:  # noqa: B027
        """Ask for its broadcasts from other processes, if they aren't sent to every process."""

    @abstractmethod
    def read(self, after: int) -> PollResult:
        """This runs on a thread. The result has a body only if it `is_after(after)`."""

    @staticmethod
    @abstractmethod
    def versions(topics: Collection[Any]) -> dict[Any, int]:
        """The current version of each topic. This runs on a thread, and makes one query."""


class PendingResponse(HttpResponse):
    """A view returns this when nothing is new yet. The ASGI handler then awaits `answer`."""

    def __init__(self, subject: Subject, after: int, seconds: int, version: int) -> None:
        super().__init__(status=HTTPStatus.NO_CONTENT)
        self._subject, self._after, self._seconds, self._version = subject, after, seconds, version

    async def answer(self) -> HttpResponse:
        self._subject.follow()
        watches = _watches[self._subject.topic]
        watch = watches.get(self._subject) or watches.setdefault(self._subject, _Watch(self._subject))
        waiter: asyncio.Future[HttpResponse] = asyncio.get_running_loop().create_future()
        watch.waiters[waiter] = self._after
        timer = asyncio.get_running_loop().call_later(self._seconds, watch.give_up, waiter)
        # The subject may have changed since the view read it.
        if watch.version != self._version:
            watch.refresh()
        try:
            return await waiter
        finally:
            timer.cancel()
            watch.leave(waiter)


def respond_or_wait(
    subject: Subject, after: int | None, seconds: int, read: Callable[[int], PollResult]
) -> HttpResponse:
    presence.note(subject.places)
    after = _ANY_REVISION if after is None else after
    result = read(after)
    return (
        PendingResponse(subject, after, seconds, result.version)
        if result.body is None
        else json_response(result.body)
    )


class _Watch:
    """The requests that are waiting for one subject."""

    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.waiters: dict[asyncio.Future[HttpResponse], int] = {}  # each with the revision that it has
        self.version: int | None = None
        self._stale = False
        self._reader: asyncio.Task[None] | None = None

    def refresh(self) -> None:
        """A read that is under way may miss the change, so one more follows it."""
        self._stale = True
        self._reader = self._reader or bus.spawn(self._read_until_fresh())

    def give_up(self, waiter: asyncio.Future[HttpResponse]) -> None:
        self.waiters[waiter] = _ANY_REVISION
        self.refresh()

    def leave(self, waiter: asyncio.Future[HttpResponse]) -> None:
        del self.waiters[waiter]
        if not self.waiters:
            watches = _watches[self.subject.topic]
            del watches[self.subject]
            if not watches:
                del _watches[self.subject.topic]

    async def _read_until_fresh(self) -> None:
        while self._stale and (unanswered := self._unanswered()):
            self._stale = False
            try:
                await self._answer_waiters(await threads.API.run(self.subject.read, min(unanswered.values())))
            except Exception as error:
                failure = errors.response_for(error)
                for waiter in self._unanswered():
                    waiter.set_result(failure)
        self._reader = None

    async def _answer_waiters(self, result: PollResult) -> None:
        self.version = result.version
        due = [waiter for waiter, after in self._unanswered().items() if result.is_after(after)]
        if result.body is None:
            self._stale |= bool(due)  # These began to wait during the read, so it must be repeated.
            return
        response = json_response(result.body)
        for count, waiter in enumerate(due, start=1):
            if not waiter.done():
                waiter.set_result(response)
            if count % _BATCH_SIZE == 0:
                await asyncio.sleep(0)

    def _unanswered(self) -> dict[asyncio.Future[HttpResponse], int]:
        return {waiter: after for waiter, after in self.waiters.items() if not waiter.done()}


_watches: defaultdict[Hashable, dict[Subject, _Watch]] = defaultdict(dict)


def topic_changed(topic: Hashable, version: int | None = None) -> None:
    """On the event loop: the topic has changed, to this version if that is known."""
    for watch in _watches.get(topic, {}).values():
        if version is None or watch.version is None or version > watch.version:
            watch.refresh()


async def catch_up() -> None:
    """Compare all that is awaited with the database: broadcasts can be lost, and the worker sends none."""
    topics: defaultdict[type[Subject], set[Hashable]] = defaultdict(set)
    for subject in [subject for watches in _watches.values() for subject in watches]:
        topics[type(subject)].add(subject.topic)
        subject.follow()
        presence.note(subject.places)
    for kind, awaited in topics.items():
        versions = await threads.API.run(kind.versions, awaited)
        for topic in awaited:
            topic_changed(topic, versions.get(topic))
    if presence.needs_storing():
        await threads.API.run(presence.store)


CATCH_UP = Periodic(catch_up, every=1)
