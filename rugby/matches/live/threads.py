"""Where a live match's database work is done: on threads that do nothing else, and keep their connections.

So no crowd of requests can leave a turn without a connection. `database_sync_to_async` would take one from
the pool for each call, and its hop to a thread and back costs more than the write that it carries.

No thread waits long for a row, since whoever holds it may have frozen. The work is tried again from the loop.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from queue import SimpleQueue
from threading import Thread
from typing import Any, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, DatabaseError, InterfaceError, connection, connections

from rugby.failures import note_refused_write
from rugby.matches.play.rows import was_held

P = ParamSpec("P")
T = TypeVar("T")

OUTAGES = (DatabaseError, InterfaceError)
# With one, each match would wait out every other's round trips and commit.
_THREADS_FOR_POSTGRESQL = 3
_LOCK_TIMEOUT_MS = 25
_RETRY_SECONDS = 0.1
_PATIENCE_SECONDS = 20
# More than a pool can hold.
_MOST_DEAD_CONNECTIONS = 20

_Job = tuple[Callable[[], Any], asyncio.Future[Any]]


async def in_database(work: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
    """For short work that changes nothing if it fails, and so can be tried again.

    Two pieces may overlap, so one that changes a match must hold its row.
    """
    give_up_at = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            return await try_once(partial(work, *arguments, **options))
        except DatabaseError as error:
            if not was_held(error) or time.monotonic() > give_up_at:
                raise
        await asyncio.sleep(_RETRY_SECONDS)


def try_once(work: Callable[[], T]) -> asyncio.Future[T]:
    done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
    # The first that is idle: on a quiet server it is always the same one, and its connection stays warm.
    min(_threads(), key=_MatchThread.backlog).give(work, done)
    return done


@cache
def _threads() -> list["_MatchThread"]:
    # SQLite takes one writer at a time, so there more threads would only fight for its lock.
    return [
        _MatchThread() for _ in range(_THREADS_FOR_POSTGRESQL if connection.vendor == "postgresql" else 1)
    ]


class _MatchThread(Thread):
    def __init__(self) -> None:
        super().__init__(name="match", daemon=True)
        self._jobs: SimpleQueue[_Job] = SimpleQueue()
        self._given = self._done = 0  # The loop counts one, and this thread the other.
        self._driver: Any = None
        self.start()

    def backlog(self) -> int:
        return self._given - self._done

    def give(self, work: Callable[[], Any], done: asyncio.Future[Any]) -> None:
        self._given += 1
        self._jobs.put((work, done))

    def run(self) -> None:
        with suppress(*OUTAGES):
            self._connect()
        while True:
            self._answer(*self._jobs.get())

    def _answer(self, work: Callable[[], Any], done: asyncio.Future[Any]) -> None:
        try:
            settle = partial(done.set_result, self._do(work))
        except Exception as error:
            note_refused_write(error)
            settle = partial(done.set_exception, error)
        self._done += 1
        with suppress(RuntimeError):  # The loop has closed.
            done.get_loop().call_soon_threadsafe(lambda: done.cancelled() or settle())

    def _do(self, work: Callable[[], T]) -> T:
        """A connection that lay idle while PostgreSQL restarted is found to be dead only by using it."""
        for _ in range(_MOST_DEAD_CONNECTIONS):
            try:
                self._connect()
                return work()
            except OUTAGES:
                if not getattr(self._driver, "closed", False):
                    raise
                self._driver = None
                connection.close()
        raise InterfaceError("Every connection to the database is closed.")

    def _connect(self) -> None:
        database = connections[DEFAULT_DB_ALIAS]
        if self._driver is None or self._driver is not database.connection:
            self._driver = None
            database.ensure_connection()
            self._driver = database.connection
            if database.vendor == "postgresql":
                with database.cursor() as cursor:
                    cursor.execute(f"SET lock_timeout = {_LOCK_TIMEOUT_MS}")
