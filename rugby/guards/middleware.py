"""Requests that no view should have to think about."""

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.utils.deprecation import MiddlewareMixin


class WellFormedOnly(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        try:
            request.get_host()
        except DisallowedHost:
            return _refuse(f"This game is at {settings.PUBLIC_ORIGIN or 'another address'}.")
        # PostgreSQL can't so much as compare text that holds one.
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            return _refuse("An address can't hold a null character.")
        return None


def _refuse(reason: str) -> HttpResponse:
    return HttpResponseBadRequest(reason, content_type="text/plain; charset=utf-8")
