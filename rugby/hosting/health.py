"""Whether this process can reach what it depends on, and whether deadlines and a worker are running."""

import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from datetime import UTC, timedelta
from typing import Any

from asgiref.sync import sync_to_async
from django.conf import settings
from django.db import Error, connection
from django.db.models import Model
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.utils import timezone
from django.utils.decorators import async_only_middleware

from rugby.failures import first_line, write_refused_lately
from rugby.matches.models import Tick
from rugby.worker import queue
from rugby.worker.models import PRESUMED_DEAD, Worker

PATH = "/healthz"
REDIS_TIMEOUT_SECONDS = 2
# This is long enough that a server that is only busy is not reported as down.
LONGEST_WITHOUT_A_TICK = timedelta(seconds=10)
TICK_WAIT_SECONDS = 3

logger = logging.getLogger(__name__)
Handler = Callable[[HttpRequest], Awaitable[HttpResponseBase]]


def database_problem() -> str | None:
    try:
        _first_row("PRAGMA schema_version" if connection.vendor == "sqlite" else "SELECT 1")
    except _database_errors() as error:
        return first_line(error)
    return None


def redis_problem() -> str | None:
    if not settings.REDIS_URL:
        return None
    # Slow to import, and most processes have no use for it.
    import redis
    from redis.backoff import NoBackoff
    from redis.retry import Retry

    try:
        with redis.Redis.from_url(
            settings.REDIS_URL,
            socket_timeout=REDIS_TIMEOUT_SECONDS,
            socket_connect_timeout=REDIS_TIMEOUT_SECONDS,
            retry=Retry(NoBackoff(), 0),
        ) as client:
            client.ping()
    except (redis.RedisError, TypeError, ValueError) as error:
        return first_line(error)
    return None


@async_only_middleware
def health_check(get_response: Handler) -> Handler:
    """A middleware and not a view, so that it answers by any host name and is not redirected to HTTPS."""

    async def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path == PATH:
            return await sync_to_async(_report)()
        return await get_response(request)

    return middleware


def _report() -> HttpResponse:
    problems = {"database": database_problem()} | ({"redis": redis_problem()} if settings.REDIS_URL else {})
    reachable = problems["database"] is None
    if refusal := write_refused_lately():
        problems["storage"] = refusal
    elif reachable and not _deadlines_run():
        problems["deadlines"] = f"no process has looked at them for {LONGEST_WITHOUT_A_TICK.seconds} s"
    for part, problem in problems.items():
        if problem:
            logger.warning("The health check found the %s down: %s", part, problem)
    parts = {part: "down" if problem else "ok" for part, problem in problems.items()}
    # Matches go on without a worker, so neither it nor its queue fails the check.
    parts["worker"] = "ok" if reachable and _is_recent(Worker, "seen_at", PRESUMED_DEAD) else "down"
    if reachable and (stalled := _queue_problem()):
        logger.warning("The health check found the task queue down: %s", stalled)
        parts["queue"] = "down"
    status = 503 if any(problems.values()) else 200
    return JsonResponse(parts, status=status, headers={"Cache-Control": "no-store"})


def _queue_problem() -> str | None:
    with suppress(Error):  # That would be no fault of the queue's.
        return queue.problem()
    return None


def _deadlines_run() -> bool:
    """Just after a start or an outage the first tick is still to come, so it is given a moment."""
    give_up_at = time.monotonic() + TICK_WAIT_SECONDS
    while not _is_recent(Tick, "at", LONGEST_WITHOUT_A_TICK):
        if time.monotonic() >= give_up_at:
            return False
        time.sleep(0.1)
    return True


def _is_recent(model: type[Model], column: str, within: timedelta) -> bool:
    try:
        row = _first_row(f"SELECT {column} FROM {model._meta.db_table} ORDER BY {column} DESC LIMIT 1")
    except _database_errors():
        return False
    # SQLite keeps no time zone; Django writes UTC to it.
    return row is not None and timezone.now() - row[0].replace(tzinfo=row[0].tzinfo or UTC) <= within


def _first_row(query: str) -> Any:
    """Run the query by a new connection. The pool would wait, and then hide the cause of a failure."""
    with closing(connection.Database.connect(**connection.get_connection_params())) as probe:  # type: ignore[attr-defined]
        return probe.execute(query).fetchone()


def _database_errors() -> tuple[type[Exception], ...]:
    return (Error, connection.Database.Error)  # type: ignore[attr-defined]
