"""The few threads that do all of the API's work, however many requests there are."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from channels.db import DatabaseSyncToAsync

P = ParamSpec("P")
T = TypeVar("T")

# Each takes turns with the event loop at Python's lock, so more would only slow live matches.
# With one, every bot would wait while somebody read a record.
_THREADS = ThreadPoolExecutor(2, "api")


async def on_a_thread(work: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
    """On PostgreSQL, the connection goes back to the pool afterwards."""
    run = DatabaseSyncToAsync(work, thread_sensitive=False, executor=_THREADS)
    result: T = await run(*arguments, **options)
    return result
