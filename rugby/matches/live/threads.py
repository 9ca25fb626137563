"""Where a live match's database work is done."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from channels.db import DatabaseSyncToAsync
from django.db import connection

P = ParamSpec("P")
T = TypeVar("T")

# On Channels' one thread, each match would wait out every other's round trips and commit.
# SQLite takes one writer at a time, so there more threads would only fight for its lock.
_THREADS = ThreadPoolExecutor(3, "match") if connection.vendor == "postgresql" else None


async def in_database(work: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
    """Two pieces of work may overlap, so one that changes a match must hold its row."""
    on_a_thread = DatabaseSyncToAsync(work, thread_sensitive=_THREADS is None, executor=_THREADS)
    result: T = await on_a_thread(*arguments, **options)
    return result
