"""Remembers which competitions and series a browser has opened, so that their matches can lead back to them.

The cookie needs no signature: whoever can write an id into it has the link already.
"""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

COOKIE = "opened_links"
MOST_REMEMBERED = 30
# Any page with one of these in its route counts as opening that link.
_ROUTE_PARAMETERS = ("competition_id", "series_id")


def of(request: HttpRequest) -> list[str]:
    """The ids, the latest first."""
    return [each for each in request.COOKIES.get(COOKIE, "").split(".") if each.isalnum()]


class RememberOpenedLinks(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        route = request.resolver_match.kwargs if request.resolver_match else {}
        link_id = next((route[name] for name in _ROUTE_PARAMETERS if name in route), None)
        if link_id and response.status_code == 200 and link_id not in (opened := of(request)):
            response.set_cookie(
                COOKIE,
                ".".join([link_id, *opened][:MOST_REMEMBERED]),
                max_age=settings.SESSION_COOKIE_AGE,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response
