"""The one thread pool in which the event loop runs blocking work, such as queries.

Each kind of work has a quota of the threads, so a flood of one kind can't make another kind wait.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections

from rugby.failures import OUTAGES, note_refused_write
from rugby.matches.play.rows import is_lock_timeout

P = ParamSpec("P")
T = TypeVar("T")


class Quota:
    def __init__(self, threads: int, *, lock_timeout_ms: int | None = None) -> None:
        self.threads, self._lock_timeout_ms = threads, lock_timeout_ms
        self._free = asyncio.Semaphore(threads)

    async def run(self, work: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
        async with self._free:
            job = partial(work, *arguments, **options)
            return await asyncio.get_running_loop().run_in_executor(_EXECUTOR, self._run_on_thread, job)

    def _run_on_thread(self, job: Callable[[], T]) -> T:
        database: Any = connections[DEFAULT_DB_ALIAS]
        database.lock_timeout_ms = self._lock_timeout_ms  # Our PostgreSQL backend applies it.
        pool = getattr(database, "pool", None)
        try:
            return job()
        except OUTAGES as error:
            note_refused_write(error)
            if pool and not is_lock_timeout(error):
                pool.check()  # After PostgreSQL restarts, each idle connection would otherwise fail once.
            raise
        finally:
            if pool:
                database.close()  # This returns the connection to the pool.


# Matches and the clock wait only briefly for a locked row, because the process that holds it may be frozen.
# SQLite takes one writer at a time, so more threads would only compete for its lock.
MATCHES = Quota(3 if connection.vendor == "postgresql" else 1, lock_timeout_ms=25)
CLOCK = Quota(2, lock_timeout_ms=25)
COMPUTER = Quota(1)
SOCKETS = Quota(1)
API = Quota(2)
BACKGROUND = Quota(3)

_EXECUTOR = ThreadPoolExecutor(
    sum(quota.threads for quota in (MATCHES, CLOCK, COMPUTER, SOCKETS, API, BACKGROUND)), "rugby"
)
