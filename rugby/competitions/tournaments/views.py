from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from rugby.accounts.guests import current_manager
from rugby.competitions.models import Competition
from rugby.competitions.tournaments import actions
from rugby.competitions.tournaments.forms import TournamentForm
from rugby.competitions.views.pages import button
from rugby.competitions.views.setting_up import set_up


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest) -> HttpResponse:
    return set_up(request, TournamentForm, "competitions/tournaments/new.html")


@button
def ready(request: HttpRequest, competition: Competition) -> HttpResponse | None:
    match_id = actions.say_ready(competition.pk, current_manager(request)).match_id
    return redirect("match", match_id) if match_id else None


@button
def pause(request: HttpRequest, competition: Competition) -> None:
    actions.pause(competition.pk, current_manager(request))


@button
def resume(request: HttpRequest, competition: Competition) -> None:
    actions.resume(competition.pk, current_manager(request))
