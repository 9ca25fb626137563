"""Each picture's address, and a try's own page."""

from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from rugby.guards.shareable_urls import shareable_url
from rugby.matches.models import SavedPlan
from rugby.matches.play import queries
from rugby.matches.presentation.commentary.entries import entries
from rugby.matches.presentation.pages import broadcast_context
from rugby.matches.presentation.pitch.animation import picture
from rugby.matches.presentation.pitch.highlights import highlights
from rugby.matches.presentation.public_parts import public_parts
from rugby.matches.presentation.rendering import render_turn_part
from rugby.matches.presentation.scoreboard import replayed_scoreboards
from rugby.sharing.serving import respond
from rugby.sharing.subjects import Kind, Subject
from rugby.sharing.tries import tries_of

SITE_PICTURE = "sharing/site.png"


@require_safe
def match_picture(request: HttpRequest, match_id: str) -> HttpResponse:
    return _picture(request, Subject(Kind.MATCH, match_id))


@require_safe
def try_picture(request: HttpRequest, match_id: str, number: int) -> HttpResponse:
    return _picture(request, Subject(Kind.TRY, match_id, number))


@require_safe
def invitation_picture(request: HttpRequest, challenge_id: str) -> HttpResponse:
    return _picture(request, Subject(Kind.INVITATION, challenge_id))


@require_safe
def game_plan_picture(request: HttpRequest, link: str) -> HttpResponse:
    # Admins can read a subject's id among the tasks, and are not to learn the link.
    return _picture(request, Subject(Kind.GAME_PLAN, str(get_object_or_404(SavedPlan, link=link).pk)))


@require_safe
def competition_picture(request: HttpRequest, competition_id: str) -> HttpResponse:
    return _picture(request, Subject(Kind.COMPETITION, competition_id))


@require_safe
def daily_picture(request: HttpRequest, day: date) -> HttpResponse:
    return _picture(request, Subject(Kind.DAILY, day.isoformat()))


@require_safe
def clip(request: HttpRequest, match_id: str, number: int) -> HttpResponse:
    back = reverse("try", args=[match_id, number], query={"clip": "later"})
    return respond(request, Subject(Kind.CLIP, match_id, number), instead=back)


@require_safe
@never_cache
@gzip_page
def one_try(request: HttpRequest, match_id: str, number: int) -> HttpResponse:
    if Subject(Kind.TRY, match_id, number).version() is None:
        raise Http404("The match has no such try.")
    view = queries.view_for(request, match_id)
    turns = queries.played_turns(match_id, 0, view.state.turn)
    highlight, tries = highlights(turns)[number - 1], tries_of(view)
    # An animation counts a scorer's tries back from the latest tally, so it needs every turn since.
    told = entries(view, turns, public_parts(view).names, animated=True)[::-1]
    *_, board = replayed_scoreboards(view.state, turns[: highlight.turns.stop])
    context = {
        **broadcast_context(view),
        "scoreboard": render_turn_part("scoreboard", {"board": board}),
        "story": render_turn_part("commentary", {"entries": [told[turn] for turn in highlight.turns]}),
        "start": picture(highlight.start),
        "try": tries[number - 1],
        "tries": tries,
        "link": shareable_url(request, request.path),
        "clip_is_late": "clip" in request.GET,
    }
    return render(request, "sharing/try.html", context)


def _picture(request: HttpRequest, subject: Subject) -> HttpResponse:
    return respond(request, subject, instead=static(SITE_PICTURE))
