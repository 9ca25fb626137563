"""What the match page fetches on demand, and the replay."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from rugby import hooks
from rugby.engine.legal import replies
from rugby.engine.squad import ATTRIBUTE_NAMES
from rugby.engine.team import side_of
from rugby.matches.play import queries
from rugby.matches.presentation.call_panel import odds_sheet
from rugby.matches.presentation.call_panel.rivals_calls import histories
from rugby.matches.presentation.commentary.lines import rolls_by_line
from rugby.matches.presentation.finished_parts import finished_parts
from rugby.matches.presentation.pages import broadcast_context, render_commentary, render_highlights
from rugby.matches.presentation.public_parts import public_parts
from rugby.matches.presentation.report.result import outcome
from rugby.matches.presentation.report.review.section import review_section
from rugby.matches.presentation.words.calls import ADVICE, call_name
from rugby.matches.presentation.words.club_names import club_names


@require_safe
@never_cache
def odds(request: HttpRequest, match_id: str) -> HttpResponse:
    """Every call against every reply, with the reasons for the one that `?call=` names."""
    view = queries.view_for(request, match_id)
    if view.over:
        return render(request, "matches/sheets/odds.html")
    state, shown, names = view.state, view.button_figures, public_parts(view).names
    attacking = view.side is not state.attacking.other or not replies(state)
    chosen = next((call for call in shown if call.code == request.GET.get("call")), None)
    context: dict[str, Any] = {
        "view": view,
        "attacking": attacking,
        "histories": [history for history in histories(view, names) if history.calls],
        "club": names.clubs[state.attacking],
        # A button's advice shows under a pointer, which a phone doesn't have.
        "replies": [(call_name(reply, names), ADVICE[reply.kind]) for reply in replies(state)],
        "rows": odds_sheet.odds_rows(state, shown, names, attacking=attacking),
    }
    if chosen:
        pairings = odds_sheet.pairings(state, chosen, shown[chosen], names, attacking=attacking)
        context |= {"chosen": chosen.code, "advice": ADVICE[chosen.kind], "pairings": pairings}
    return render(request, "matches/sheets/odds.html", context)


@require_safe
@never_cache
def player(request: HttpRequest, match_id: str, athlete_id: int) -> HttpResponse:
    """Only the latest state is stored, so `?replay` leaves out all that changes during a match."""
    view = queries.view_for(request, match_id)
    athlete = next((a for team in view.state.teams for a in team.athletes if a.id == athlete_id), None)
    if athlete is None:
        raise Http404("No such player is in this match.")
    side, fresh = side_of(athlete_id), athlete.player.attributes
    team, live = view.state.teams[side], "replay" not in request.GET
    now = athlete if live else fresh
    context = {
        "athlete": athlete,
        "worn": athlete.points_lost(view.state.rules) > 0,
        "live": live,
        "club": club_names(view)[side],
        "shirt_colour": view.seats[side].colour,
        "position": team.position_of(athlete) if live else athlete.player.position,
        "jobs": [job for job, holder in team.jobs.items() if holder == athlete_id],
        "attributes": [(name, getattr(now, name), getattr(fresh, name)) for name in ATTRIBUTE_NAMES],
    }
    return render(request, "matches/sheets/player.html", context)


@require_safe
def dice(request: HttpRequest, match_id: str, turn: int, event: int) -> HttpResponse:
    """The rolls behind one line of commentary."""
    for played in queries.played_turns(match_id, turn, turn + 1):
        if (rolls := rolls_by_line(played.events).get(event)) is not None:
            return render(request, "matches/sheets/dice.html", {"rolls": map(odds_sheet.shown_roll, rolls)})
    raise Http404("The commentary has no such line.")


@require_safe
@never_cache
@gzip_page
def story(request: HttpRequest, match_id: str, since: int) -> HttpResponse:
    """The commentary that a page has missed."""
    view = queries.view_for(request, match_id)
    return HttpResponse(render_commentary(view, since))


@require_safe
@never_cache
@gzip_page
def highlights(request: HttpRequest, match_id: str) -> HttpResponse:
    view = queries.view_for(request, match_id)
    return render(request, "matches/broadcast/highlights.html", {"highlights": render_highlights(view)})


@require_safe
def match_report(request: HttpRequest, match_id: str) -> HttpResponse:
    """For a page that was open at the final whistle."""
    view = queries.view_for(request, match_id)
    if not view.over:
        raise Http404("The match is still being played.")
    context = {
        **broadcast_context(view),
        "report": finished_parts(view).report,
        "review": review_section(view),
    }
    return render(request, "matches/report/report.html", context)


@require_safe
@gzip_page
def replay(request: HttpRequest, match_id: str) -> HttpResponse:
    view = queries.view_for(request, match_id)
    if not view.over:
        return redirect("match", match_id)
    context = {
        **broadcast_context(view),
        "story": finished_parts(view).animated_commentary,
        "scoreboards": finished_parts(view).scoreboards,
        "last": view.state.turn - 1,
        "outcome": outcome(view),
        "competition_link": hooks.competitions.competition_link(view.id, request),
        "review": review_section(view),
        "ended_early": not view.state.over,
    }
    return render(request, "matches/replay.html", context)
