"""Where a live match's database work is done: on threads that do nothing else, and keep their connections.

So no crowd of requests can leave a turn without a connection. `database_sync_to_async` would take one from
the pool for each call, and its hop to a thread and back costs more than the write that it carries.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from queue import SimpleQueue
from threading import Thread
from typing import Any, ParamSpec, TypeVar

from django.db import DatabaseError, InterfaceError, connection

P = ParamSpec("P")
T = TypeVar("T")

OUTAGES = (DatabaseError, InterfaceError)
# With one, each match would wait out every other's round trips and commit.
_THREADS_FOR_POSTGRESQL = 3

_Job = tuple[Callable[[], Any], asyncio.Future[Any]]


async def in_database(work: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
    """For short work. Two pieces may overlap, so one that changes a match must hold its row."""
    done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
    _jobs().put((partial(work, *arguments, **options), done))
    return await done


@cache
def _jobs() -> SimpleQueue[_Job]:
    jobs: SimpleQueue[_Job] = SimpleQueue()
    # SQLite takes one writer at a time, so there more threads would only fight for its lock.
    for _ in range(_THREADS_FOR_POSTGRESQL if connection.vendor == "postgresql" else 1):
        Thread(target=_work_through, args=[jobs], name="match", daemon=True).start()
    return jobs


def _work_through(jobs: SimpleQueue[_Job]) -> None:
    with suppress(*OUTAGES):
        connection.ensure_connection()
    while True:
        _answer(*jobs.get())


def _answer(work: Callable[[], Any], done: asyncio.Future[Any]) -> None:
    try:
        settle = partial(done.set_result, _with_a_sound_connection(work))
    except Exception as error:
        settle = partial(done.set_exception, error)
    with suppress(RuntimeError):  # The loop has closed.
        done.get_loop().call_soon_threadsafe(lambda: done.cancelled() or settle())


def _with_a_sound_connection(work: Callable[[], T]) -> T:
    """A connection that was kept while PostgreSQL restarted is found to be dead only by using it."""
    kept = connection.connection
    try:
        return work()
    except OUTAGES:
        was_dead = getattr(kept, "closed", False)
        connection.close()
        if not was_dead:
            raise
    return _with_a_sound_connection(work)
