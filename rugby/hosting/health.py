"""Whether this process can reach what it depends on."""

import logging
from collections.abc import Awaitable, Callable

from asgiref.sync import sync_to_async
from django.conf import settings
from django.db import Error, connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.utils.decorators import async_only_middleware

PATH = "/healthz"
REDIS_TIMEOUT_SECONDS = 2

logger = logging.getLogger(__name__)
Handler = Callable[[HttpRequest], Awaitable[HttpResponseBase]]


def database_problem() -> str | None:
    """Tried on a connection of its own: a pool would wait, and then hide the cause."""
    try:
        probe = connection.Database.connect(**connection.get_connection_params())  # type: ignore[attr-defined]
        try:
            probe.execute("PRAGMA schema_version" if connection.vendor == "sqlite" else "SELECT 1")
        finally:
            probe.close()
    except (Error, connection.Database.Error) as error:  # type: ignore[attr-defined]
        return _one_line(error)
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
        return _one_line(error)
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
    for part, problem in problems.items():
        if problem:
            logger.warning("The health check found the %s down: %s", part, problem)
    return JsonResponse(
        {part: "down" if problem else "ok" for part, problem in problems.items()},
        status=503 if any(problems.values()) else 200,
        headers={"Cache-Control": "no-store"},
    )


def _one_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__
