"""The page of a simulated match that can't be replayed."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from rugby import hooks
from rugby.matches.models.script import ReplayError


class ShowStoredResult(MiddlewareMixin):
    """It is middleware because every page and file of such a match needs the replay."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, ReplayError):
            return None
        link = hooks.competitions.competition_link(error.match.pk, request)
        is_page = request.resolver_match and request.resolver_match.url_name in ("match", "replay")
        context = {"match": error.match, "competition_link": link}
        return render(
            request,
            "matches/stored_result.html",
            context,
            status=HTTPStatus.OK if is_page else HTTPStatus.CONFLICT,
        )
