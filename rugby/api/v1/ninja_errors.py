"""Turns django-ninja's own errors into the API's."""

from http import HTTPStatus
from typing import Any

from ninja.errors import AuthenticationError, HttpError, ValidationError

from rugby.api.errors import ApiError

_FAULTS_NAMED = 3
_LONGEST_FIELD = 60


def reworded(error: Exception) -> Exception:
    match error:
        case ValidationError():
            return ApiError("invalid", " ".join(map(_in_words, error.errors[:_FAULTS_NAMED])))
        case AuthenticationError():
            return ApiError("no-token", "Send a token in the header `Authorization: Bearer TOKEN`.")
        case HttpError(status_code=HTTPStatus.BAD_REQUEST):
            return ApiError("malformed", "The request's body isn't JSON.")
    return error


def _in_words(fault: dict[str, Any]) -> str:
    """A body's faults are at ("body", the view's argument, field, …), and others' at (source, field)."""
    path = fault["loc"][2 if fault["loc"][0] == "body" else 1 :]
    # For a field that takes either of two types, pydantic adds which one it tried.
    names = [str(part) for part in path if not str(part).startswith("constrained-")]
    field = ".".join(names)[:_LONGEST_FIELD]
    return f"{field}: {fault['msg']}." if field else "The body must be a JSON object."
