from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_http_methods, require_safe

from rugby.accounts.guests import current_manager
from rugby.competitions.leagues import calendar_feed, organising, playing, reminders
from rugby.competitions.leagues.forms import DeadlineForm, LeagueForm, PlanForm
from rugby.competitions.leagues.page import LeaguePage
from rugby.competitions.models import Competition, Entrant, Fixture, Kind, LeagueEntry
from rugby.competitions.views.organising import posted_id
from rugby.competitions.views.pages import button
from rugby.competitions.views.setting_up import set_up
from rugby.guards.shareable_urls import shareable_url
from rugby.matches.refusal import RefusedError
from rugby.matches.views import redirect_refused

ROUNDS_TO_A_PAGE = 8

_form_page = require_http_methods(["GET", "HEAD", "POST"])


@_form_page
def new(request: HttpRequest) -> HttpResponse:
    return set_up(request, LeagueForm, "competitions/leagues/new.html")


@require_safe
@never_cache
@gzip_page
def fixtures(request: HttpRequest, competition_id: str) -> HttpResponse:
    league = get_object_or_404(Competition, pk=competition_id, kind=Kind.LEAGUE)
    if league.started_at is None:
        return redirect(league)
    shown = LeaguePage(league)
    with_this_round = (shown.season.round - 1) // ROUNDS_TO_A_PAGE + 1
    page = Paginator(shown.rounds, ROUNDS_TO_A_PAGE).get_page(request.GET.get("page", with_this_round))
    context = {"competition": league, "page": page, "mine": shown.overview.entrant_of(request.user.pk)}
    return render(request, "competitions/leagues/fixtures.html", context)


@require_safe
@never_cache
def calendar(request: HttpRequest, competition_id: str, number: int) -> HttpResponse:
    in_league = Entrant.objects.filter(competition=competition_id, competition__kind=Kind.LEAGUE)
    entrant = get_object_or_404(in_league, number=number)
    feed = calendar_feed.calendar(entrant, lambda path: shareable_url(request, path))
    return HttpResponse(feed, "text/calendar; charset=utf-8")


@_form_page
@never_cache
def plan(request: HttpRequest, competition_id: str) -> HttpResponse:
    league = get_object_or_404(Competition, pk=competition_id, kind=Kind.LEAGUE)
    manager = current_manager(request)
    mine = league.entrants.filter(manager=manager).first() if manager and not league.over else None
    if mine is None:
        messages.error(request, "Only a manager in a league that isn’t over has a game plan for it.")
        return redirect(league)
    if request.method != "POST":
        form = PlanForm(LeagueEntry.of(mine), manager)
    else:
        try:
            with playing.managing(league.pk, manager) as (_, mine):
                if (form := PlanForm(LeagueEntry.of(mine), manager, request.POST)).is_valid():
                    form.save()
        except RefusedError as refusal:
            return redirect_refused(request, refusal, league.get_absolute_url())
        if form.is_valid():
            messages.success(request, "Your game plan is saved.")
            return redirect(league)
    context = {"competition": league, "form": form, "needs_an_address": reminders.needs_an_address(manager)}
    return render(request, "competitions/leagues/plan.html", context)


@button
def play_live(request: HttpRequest, competition: Competition) -> HttpResponse | None:
    fixture = playing.play_live(competition.pk, current_manager(request), _seen(request, "round"))
    if "kick-off" in request.GET and not fixture.match_id:
        messages.warning(request, "Your rival has stepped away. When they are back, they can kick off.")
    return _to_its_match(fixture)


@button
def stop_waiting(request: HttpRequest, competition: Competition) -> None:
    playing.stop_waiting(competition.pk, current_manager(request))


@button
def play_alone(request: HttpRequest, competition: Competition) -> HttpResponse | None:
    fixture = playing.play_alone(competition.pk, current_manager(request), _seen(request, "round"))
    return _to_its_match(fixture)


@button
def move_deadline(request: HttpRequest, competition: Competition) -> None:
    to = DeadlineForm(request.POST).time()
    organising.move_deadline(competition.pk, current_manager(request), to, _seen(request, "seen"))
    messages.success(request, "The deadline has moved, and the later ones with it.")


@button
def end_round(request: HttpRequest, competition: Competition) -> None:
    organising.move_deadline(competition.pk, current_manager(request), None, _seen(request, "seen"))


@button
def replace_manager(request: HttpRequest, competition: Competition) -> None:
    choices = posted_id(request, "manager"), posted_id(request, "newcomer")
    organising.replace_manager(competition.pk, current_manager(request), *choices)
    messages.success(request, "The club has its new manager.")


@button
def next_season(request: HttpRequest, competition: Competition) -> HttpResponse:
    return redirect(organising.start_next_season(competition.pk, current_manager(request)))


def _to_its_match(fixture: Fixture) -> HttpResponse | None:
    return redirect("match", fixture.match_id) if fixture.match_id else None


def _seen(request: HttpRequest, name: str) -> int | None:
    """A hidden field that says what the sender's page showed, or None if it was left out."""
    return posted_id(request, name) if request.POST.get(name) else None
