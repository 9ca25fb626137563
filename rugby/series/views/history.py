"""What anyone with the link may read: tables, tournaments, the club's history and its players' careers."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from rugby.competitions.presentation.overview import Overview
from rugby.guards.links import shareable_url
from rugby.series.models import Series, Stage
from rugby.series.play import club_history, records
from rugby.series.play.own_fixtures import OwnFixtures
from rugby.series.play.stored_world import own_row, read_clubs
from rugby.series.presentation import honours, tables
from rugby.series.presentation.player import PlayerPage
from rugby.series.views.access import page, show
from rugby.series.words.changes import digest
from rugby.series.world.changes import ChangeKind
from rugby.series.world.creation import MANAGERS_CLUB
from rugby.series.world.numbers import SERIES_POINTS

SEASONS_A_PAGE = 10
PLAYERS_A_PAGE = 30
LEADERS = 5


@page
def table(request: HttpRequest, series: Series) -> HttpResponse:
    if series.stage == Stage.CLOSE_SEASON:
        return _finished_season(request, series, series.season)
    clubs = read_clubs(series)
    own = clubs[MANAGERS_CLUB]
    context = {
        "number": series.season,
        "target": own.target,
        "tables": tables.own_first(club_history.tables(clubs), own.division),
        "points": SERIES_POINTS,
        "calendar": tables.calendar(series, series.season),
    }
    return show(request, series, "table", context)


@page
def season(request: HttpRequest, series: Series, number: int) -> HttpResponse:
    return _finished_season(request, series, number)


@page
def tournament(request: HttpRequest, series: Series, season: int, number: int, division: int) -> HttpResponse:
    tournaments = series.tournaments.select_related("competition")
    found = get_object_or_404(tournaments, season=season, number=number, division=division)
    own_fixtures = OwnFixtures(found) if found.is_own else None
    overview, mine = (
        (own_fixtures.overview, own_fixtures.entrant) if own_fixtures else (Overview(found.competition), None)
    )
    context = {
        "tournament": found,
        "overview": overview,
        "mine": mine,
        "own_bracket": overview.bracket_of(mine),
        "other_division": 3 - division,
        "news": digest(found.changes),
    }
    return show(request, series, "tournament", context)


@page
def history(request: HttpRequest, series: Series) -> HttpResponse:
    seasons = series.seasons.defer("packed_tables", "packed_changes")
    careers = series.careers.defer("packed_years")
    best = records.read(series.records)
    context = {
        "club": own_row(series).club,
        "honours": honours.of(series),
        "page": Paginator(seasons, SEASONS_A_PAGE).get_page(request.GET.get("page")),
        "records": [(name, best[key]) for key, name in records.NAMES.items() if key in best],
        "best_season": seasons.order_by("division", "-points", "number").first(),
        "most_tries": careers.filter(tries__gt=0).order_by("-tries", "pk")[:LEADERS],
        "link": shareable_url(request, request.path),
    }
    return show(request, series, "history", context)


@page
def players(request: HttpRequest, series: Series) -> HttpResponse:
    careers = Paginator(series.careers.order_by("-matches", "pk"), PLAYERS_A_PAGE)
    return show(request, series, "players", {"page": careers.get_page(request.GET.get("page"))})


@page
def player(request: HttpRequest, series: Series, player_id: int) -> HttpResponse:
    shown = PlayerPage(series, player_id)
    if not (shown.player or shown.career):
        raise Http404("Nobody of that number has played for this club.")
    return show(request, series, "player", {"page": shown})


def _finished_season(request: HttpRequest, series: Series, number: int) -> HttpResponse:
    season = get_object_or_404(series.seasons, number=number)
    context = {
        "number": number,
        "season": season,
        "target": season.target,
        "tables": tables.own_first(season.tables, season.division),
        "points": SERIES_POINTS,
        "calendar": tables.calendar(series, number),
        "news": digest(change for change in season.changes if change.what is not ChangeKind.TIREDNESS),
    }
    return show(request, series, "table", context)
