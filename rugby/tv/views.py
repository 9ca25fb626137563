import time
from functools import lru_cache

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_POST, require_safe
from msgspec.structs import replace

from rugby.clubhouses.models import Clubhouse
from rugby.competitions.models import Competition
from rugby.guards.shareable_urls import shareable_url
from rugby.matches.play import queries
from rugby.matches.presentation.frames import render_call_panel
from rugby.matches.presentation.pages import broadcast_context, render_commentary
from rugby.matches.refusal import RefusedError
from rugby.matches.views import redirect_refused
from rugby.tv import clubhouse, competition, exhibition, whole_server
from rugby.tv.listing import invitation_to

# What a screen shows. With None, it is the whole server.
Subject = Competition | Clubhouse | None


@require_safe
@never_cache
@gzip_page
def screen(request: HttpRequest, **keys: str) -> HttpResponse:
    shown = _subject(request, **keys)
    context = {
        "subject": shown,
        "address": invitation_to(shareable_url(request, "/")).address,
        "listing": _listing(request, shown),
    }
    return render(request, "tv/screen.html", context)


@require_safe
@never_cache
@gzip_page
def listing(request: HttpRequest, **keys: str) -> HttpResponse:
    return HttpResponse(_listing(request, _subject(request, **keys)))


@require_safe
@never_cache
@gzip_page
def featured_match(request: HttpRequest, match_id: str) -> HttpResponse:
    """The names, kits and players of the match to feature, as a spectator sees them."""
    view = replace(queries.view_for(request, match_id), side=None, own=None)
    story = render_commentary(view, since=view.state.turn - 1)
    context = {
        **broadcast_context(view),
        "story": story,
        "result": render_call_panel(view) if view.over else "",
    }
    return HttpResponse(render_to_string("tv/featured_match.html", context))


@require_POST
def watch_exhibition(request: HttpRequest) -> HttpResponse:
    try:
        return redirect(exhibition.current())
    except RefusedError as refusal:
        return redirect_refused(request, refusal, "/")


def _subject(request: HttpRequest, competition_id: str = "", link: str = "") -> Subject:
    if competition_id:
        return get_object_or_404(Competition.objects.organised(), pk=competition_id)
    if not link:
        return None
    if opened := Clubhouse.objects.opened_by(link, request.user.pk):
        return opened
    raise Http404("This link opens no clubhouse.")


def _listing(request: HttpRequest, shown: Subject) -> SafeString:
    link = shareable_url(request, shown.get_absolute_url() if shown else "/")
    return _rendered(
        shown, link, int(time.monotonic()), shown.revision if isinstance(shown, Competition) else 0
    )


@lru_cache(maxsize=16)
def _rendered(shown: Subject, link: str, second: int, revision: int) -> SafeString:
    """Cached, so that it is rendered only once a second or when the competition changes."""
    if isinstance(shown, Clubhouse):
        on = clubhouse.listing(shown, link)
    else:
        on = competition.listing(shown, link) if shown else whole_server.listing(link)
    return render_to_string("tv/listing.html", {"listing": on})
