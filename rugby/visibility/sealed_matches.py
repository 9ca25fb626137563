"""Who may open a match of the daily challenge before its day is over everywhere.

Everyone has the same dice that day, so one person's calls and what came of them are another's answers. Such a
match is sealed: it opens only for its own manager, and for those who have finished the same day's challenge.
"""

from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from rugby.matches.models import Match, Seat

SEALED = "That match is part of a daily challenge. Finish the challenge yourself, and then you can watch it."


def is_sealed(match_id: str) -> bool:
    """Anything that is the same for every viewer, such as a picture, must show nothing of such a match."""
    return _sealed(match_id).exists()


def may_open(match_id: str, viewer_id: int | None) -> bool:
    """Every match but a sealed one opens for anyone who has its address."""
    until = _sealed(match_id).values_list("sealed_until", flat=True).first()
    if until is None:
        return True
    if viewer_id is None:
        return False
    # The matches of one day, and no others, are sealed until the same moment.
    that_day = Seat.objects.filter(manager=viewer_id, match__sealed_until=until)
    return (that_day.filter(match=match_id) | that_day.exclude(match__finished_at=None)).exists()


def _sealed(match_id: str) -> QuerySet[Match]:
    return Match.objects.filter(pk=match_id, sealed_until__gt=timezone.now())


class GuardSealedMatches(MiddlewareMixin):
    """It is middleware so that every route with a `match_id` is guarded, including any that is added later.

    Sockets and the API run no middleware, so they ask `may_open` themselves.
    """

    def process_view(
        self, request: HttpRequest, view: object, arguments: object, route: dict[str, Any]
    ) -> HttpResponse | None:
        if "match_id" not in route or not is_sealed(route["match_id"]):
            return None
        if may_open(route["match_id"], request.user.pk):
            return None
        if request.resolver_match and request.resolver_match.url_name in ("match", "replay"):
            messages.info(request, SEALED)
            return redirect("/daily/")
        raise Http404(SEALED)
