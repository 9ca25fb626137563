"""Every failure under /api/ is JSON, with a code for a program and a sentence for its author."""

import logging
import math
from http import HTTPStatus

from django.http import Http404, HttpResponse, JsonResponse

from rugby.api import limits
from rugby.failures import OUTAGES, first_line
from rugby.matches.models import Match
from rugby.matches.models.script import ReplayError
from rugby.matches.refusal import RefusedError, Why

# Each code, with its status and what the reference page says of it.
CODES = {
    "malformed": (400, "The request can't be read: its body isn't JSON, say."),
    "no-token": (401, "This needs a token, and none was sent."),
    "bad-token": (401, "The token is mistyped or revoked."),
    "not-a-bot": (403, "Only a bot's account plays through the API."),
    "suspended": (403, "The host has suspended the account."),
    "spectator": (403, "The bot has no seat in this match."),
    "not-found": (404, "There is no such address, or no such thing."),
    "wrong-method": (405, "The Allow header lists those that the address takes."),
    "stale": (409, "The call is for a turn other than the one being played. Read the match again."),
    "over": (409, "The match is over."),
    "not-allowed": (409, "It can't be done as things stand, and the message says why."),
    "too-large": (413, f"The body is over {limits.BODY_BYTES // 1024} kB."),
    "invalid": (422, "A field is missing, unknown or wrong, and the message names it."),
    "illegal": (422, "The call or the order isn't on offer now."),
    "too-fast": (429, "Past a limit. Come back after the seconds in the Retry-After header."),
    "server-error": (500, "A fault in the server, which its log records."),
    "full": (503, "The server is taking no more for now. It sends Retry-After."),
    "unavailable": (503, "The database is away. It sends Retry-After."),
}

logger = logging.getLogger(__name__)


class ApiError(Exception):
    def __init__(self, code: str, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.code, self.retry_after = code, retry_after

    def response(self) -> HttpResponse:
        status = CODES[self.code][0]
        response = JsonResponse({"code": self.code, "message": str(self)}, status=status)
        if status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
            response["Retry-After"] = math.ceil(self.retry_after or limits.RETRY_SECONDS)
        if status == HTTPStatus.UNAUTHORIZED:
            response["WWW-Authenticate"] = "Bearer"
        return response


def too_large() -> ApiError:
    return ApiError("too-large", f"A request's body can be {limits.BODY_BYTES:,} bytes at most.")


def response_for(error: Exception) -> HttpResponse:
    return _explained(error).response()


def as_json(response: HttpResponse) -> HttpResponse:
    """For the two refusals that come back as responses, and not as exceptions."""
    if response.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
        allowed = ", ".join(sorted(response["Allow"].split(", ")))
        response = ApiError("wrong-method", f"This address takes only {allowed}.").response()
        response["Allow"] = allowed
    elif response.status_code == HTTPStatus.BAD_REQUEST and not isinstance(response, JsonResponse):
        response = ApiError("malformed", response.text).response()
    return response


def _explained(error: Exception) -> ApiError:
    match error:
        case ApiError():
            return error
        case RefusedError(why=Why.FULL):
            return ApiError("full", str(error), limits.RETRY_WHEN_FULL_SECONDS)
        case RefusedError():
            return ApiError(error.why.value if error.why in CODES else "not-allowed", str(error))
        case ReplayError():
            return ApiError("not-allowed", str(error))
        case Http404() | Match.DoesNotExist():
            return ApiError("not-found", str(error))
        case _ if isinstance(error, OUTAGES):
            logger.warning("The API can't reach the database: %s", first_line(error))
            return ApiError("unavailable", "The server can't reach its database. Try again in a moment.")
    logger.error("A request to the API failed", exc_info=error)
    return ApiError("server-error", "Something went wrong in the server.")
