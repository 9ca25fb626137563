"""The series' clubs and players, which anyone with the link may read."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from rugby.series.models import Series
from rugby.series.play.stored_world import read_world
from rugby.series.presentation import leaders as series_leaders
from rugby.series.presentation.club import ClubView
from rugby.series.presentation.player import PlayerPage
from rugby.series.views.access import page, show

PLAYERS_A_PAGE = 30


@page
def club(request: HttpRequest, series: Series, club_id: int) -> HttpResponse:
    row = get_object_or_404(series.clubs, number=club_id)
    return show(request, series, "club", {"page": ClubView(series, row.club)})


@page
def leaders(request: HttpRequest, series: Series) -> HttpResponse:
    whole_careers = request.GET.get("over") == "careers"
    lists = series_leaders.of(read_world(series), whole_careers=whole_careers)
    return show(request, series, "leaders", {"lists": lists, "whole_careers": whole_careers})


@page
def players(request: HttpRequest, series: Series) -> HttpResponse:
    careers = Paginator(series.careers.order_by("-matches", "pk"), PLAYERS_A_PAGE)
    return show(request, series, "players", {"page": careers.get_page(request.GET.get("page"))})


@page
def player(request: HttpRequest, series: Series, player_id: int) -> HttpResponse:
    shown = PlayerPage(series, player_id)
    if not (shown.player or shown.remembered):
        raise Http404("That player has left the series, or was never in it.")
    return show(request, series, "player", {"page": shown})
