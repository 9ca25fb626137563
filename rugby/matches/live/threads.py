"""The threads on which the event loop runs blocking work, such as queries.

Each kind of work has its own, so a flood of one kind can't make another kind wait. On SQLite that also keeps
all turns on one connection, whose cached pages would otherwise be dropped whenever another had written.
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


class Pool:
    def __init__(self, threads: int, *, lock_timeout_ms: int | None = None) -> None:
        self._executor, self._lock_timeout_ms = ThreadPoolExecutor(threads, "rugby"), lock_timeout_ms

    async def run(self, work: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
        job = partial(work, *arguments, **options)
        return await asyncio.get_running_loop().run_in_executor(self._executor, self._run_on_thread, job)

    def _run_on_thread(self, job: Callable[[], T]) -> T:
        database: Any = connections[DEFAULT_DB_ALIAS]
        database.lock_timeout_ms = self._lock_timeout_ms  # Our PostgreSQL backend applies it.
        connection_pool = getattr(database, "pool", None)
        try:
            return job()
        except OUTAGES as error:
            note_refused_write(error)
            if connection_pool and not is_lock_timeout(error):
                # After PostgreSQL restarts, each idle connection would otherwise fail once.
                connection_pool.check()
            raise
        finally:
            if connection_pool:
                database.close()  # This returns the connection to the pool.


# Matches and the clock wait only briefly for a locked row, because the process that holds it may be frozen.
# SQLite takes one writer at a time, so more threads would only compete for its lock.
MATCHES = Pool(3 if connection.vendor == "postgresql" else 1, lock_timeout_ms=25)
CLOCK = Pool(2, lock_timeout_ms=25)
COMPUTER = Pool(1)
SOCKETS = Pool(1)
API = Pool(2)
BACKGROUND = Pool(3)
