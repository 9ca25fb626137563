import time
from functools import lru_cache

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_POST, require_safe
from msgspec.structs import replace

from rugby.competitions.models import Competition, Kind
from rugby.guards.links import shareable_url
from rugby.matches.play import queries
from rugby.matches.presentation.frames import render_call_panel
from rugby.matches.presentation.pages import broadcast, render_story
from rugby.matches.refusal import RefusedError
from rugby.matches.views import refused
from rugby.tv import exhibition, tournament, whole_server
from rugby.tv.listing import invitation_to


@require_safe
@never_cache
@gzip_page
def screen(request: HttpRequest, tournament_id: str | None = None) -> HttpResponse:
    shown = _tournament(tournament_id)
    context = {
        "tournament": shown,
        "address": invitation_to(shareable_url(request, "/")).address,
        "listing": _listing(request, shown),
    }
    return render(request, "tv/screen.html", context)


@require_safe
@never_cache
@gzip_page
def listing(request: HttpRequest, tournament_id: str | None = None) -> HttpResponse:
    return HttpResponse(_listing(request, _tournament(tournament_id)))


@require_safe
@never_cache
@gzip_page
def featured_match(request: HttpRequest, match_id: str) -> HttpResponse:
    """The names, kits and players of the match to feature, as a spectator sees them."""
    view = replace(queries.view_for(request, match_id), side=None, own=None)
    story = render_story(view, since=view.state.turn - 1)
    context = {**broadcast(view), "story": story, "result": render_call_panel(view) if view.over else ""}
    return HttpResponse(render_to_string("tv/featured_match.html", context))


@require_POST
def watch_exhibition(request: HttpRequest) -> HttpResponse:
    try:
        return redirect(exhibition.current())
    except RefusedError as refusal:
        return refused(request, refusal, "/")


def _tournament(tournament_id: str | None) -> Competition | None:
    return get_object_or_404(Competition, pk=tournament_id, kind=Kind.TOURNAMENT) if tournament_id else None


def _listing(request: HttpRequest, shown: Competition | None) -> SafeString:
    link = shareable_url(request, shown.get_absolute_url() if shown else "/")
    return _rendered(shown, link, int(time.monotonic()), shown.revision if shown else 0)


@lru_cache(maxsize=16)
def _rendered(shown: Competition | None, link: str, second: int, revision: int) -> SafeString:
    """Cached, so that it is rendered only once a second or when the tournament changes."""
    on = tournament.listing(shown, link) if shown else whole_server.listing(link)
    return render_to_string("tv/listing.html", {"listing": on})
