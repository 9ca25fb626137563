"""JSON responses, and how much each counts against its sender's rate limit."""

from http import HTTPStatus

from django.http import HttpResponse

_WEIGHT = "rugby_weight"


def json_response(body: bytes, status: int = HTTPStatus.OK) -> HttpResponse:
    return HttpResponse(body, content_type="application/json", status=status)


def with_weight(response: HttpResponse, requests: int) -> HttpResponse:
    """Have it count for this many requests against its address's limit."""
    setattr(response, _WEIGHT, requests)
    return response


def weight_of(response: HttpResponse) -> int:
    return getattr(response, _WEIGHT, 1)
