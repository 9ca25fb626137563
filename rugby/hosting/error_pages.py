"""Pages for the refusals that Django has no template for."""

from functools import cache

from csp.utils import build_policy
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

from rugby.api import errors
from rugby.api.limits import RETRY_WHEN_FULL_SECONDS
from rugby.clubs.rosters.files import MOST_BYTES


class ExplainWrongMethod(MiddlewareMixin):
    """A bookmark or a restored tab can open an address that only takes a form."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.status_code == 405 and not response.content:
            response.content = render_to_string("405.html", request=request)
        return response


@cache
def too_large(*, to_the_api: bool) -> bytes:
    """The whole answer to a request that is refused unread. Only a roster file could honestly be so big."""
    if to_the_api:
        response = errors.too_large().response()
    else:
        page = render_to_string("413.html", {"megabytes": MOST_BYTES // 2**20})
        response = HttpResponse(page, headers={"Content-Security-Policy": build_policy()})
    return _whole_answer("413 Content Too Large", response)


@cache
def too_many_connections(*, to_the_api: bool) -> bytes:
    """It is plain text, since a page's stylesheets would need connections too."""
    text = "The server is full just now. Matches under way come first, so try again in a few minutes."
    if to_the_api:
        response = errors.ApiError("full", text, RETRY_WHEN_FULL_SECONDS).response()
    else:
        response = HttpResponse(text, "text/plain", headers={"Retry-After": RETRY_WHEN_FULL_SECONDS})
    return _whole_answer("503 Service Unavailable", response)


def _whole_answer(status: str, response: HttpResponse) -> bytes:
    response["Connection"], response["Content-Length"] = "close", len(response.content)
    return f"HTTP/1.1 {status}\r\n".encode() + response.serialize()
