"""Picking the seven, the bench and the three jobs."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from rugby.clubs import access, squad_stats
from rugby.clubs.line_up import CannotFieldError, TeamSheet, best_team_sheet, save_line_up, team_sheet
from rugby.clubs.line_up_form import LineUpForm
from rugby.clubs.views import autosave
from rugby.engine.selection import Job
from rugby.engine.squad import LINE_UP, MAX_SQUAD, STARTERS


@never_cache
@autosave.atomic_if_posting
def edit(request: HttpRequest, pk: int) -> HttpResponse:
    club = autosave.locked_if_posting(request, access.club_to_change(request, pk))
    try:
        sheet = team_sheet(club)
    except CannotFieldError as error:
        # The club's page says what it lacks.
        return (
            autosave.no_longer_editable(request, club, str(error))
            if autosave.is_autosave(request)
            else redirect(club)
        )
    form = LineUpForm(club, sheet, request.POST if request.method == "POST" else None)
    saving = autosave.is_autosave(request)
    if form.is_valid():
        form.save()
        if not saving:
            messages.success(request, "The line-up is saved.")
            return redirect(club)
        form = LineUpForm(club, team_sheet(club))
    overview = squad_stats.Overview(club)
    context = {
        "club": club,
        **autosave.context(form),
        "overview": overview,
        "starters": [_starter(form, overview.sheet or sheet, place) for place in range(STARTERS)],
        "bench": [form[f"place_{place}"] for place in range(STARTERS, MAX_SQUAD)],
    }
    return render(request, "clubs/line_up_saved.html" if saving else "clubs/line_up.html", context)


@require_POST
def pick_for_me(request: HttpRequest, pk: int) -> HttpResponse:
    club = access.club_to_change(request, pk)
    try:
        sheet = best_team_sheet(club)
    except CannotFieldError:
        return redirect(club)
    save_line_up(club, sheet.player_ids, sheet.jobs)
    if sheet.within_cap:
        messages.success(request, "Places and jobs have gone to the players who suit them, within the cap.")
    else:
        messages.success(request, "The strongest side is picked. The club is still over the cap.")
    return redirect("clubs:line_up", pk)


def _starter(form: LineUpForm, sheet: TeamSheet, place: int) -> dict[str, Any]:
    player = sheet.squad.players[place]
    return {
        "place": place,
        "field": form[f"place_{place}"],
        "rating": squad_stats.rating(player, LINE_UP[place]),
        "jobs": [(job, squad_stats.rating(player, job), str(form[job].value()) == str(place)) for job in Job],
    }
