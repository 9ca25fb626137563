"""What anyone with the link may read: tables, tournaments, seasons and the manager's history."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from rugby.guards.shareable_urls import shareable_url
from rugby.series.models import Series, Stage
from rugby.series.play import club_history, meetings, records
from rugby.series.play.own_fixtures import OwnFixtures
from rugby.series.play.stored_world import read_clubs
from rugby.series.presentation import farewells, honours, news, tables
from rugby.series.views.access import page, show
from rugby.series.words.changes import summarise
from rugby.series.words.news import describe_rivalry
from rugby.series.world.changes import ChangeKind
from rugby.series.world.numbers import SERIES_POINTS

SEASONS_A_PAGE = 10
LEADERS = 5


@page
def table(request: HttpRequest, series: Series) -> HttpResponse:
    if series.stage == Stage.CLOSE_SEASON:
        return _finished_season(request, series, series.season)
    clubs = read_clubs(series)
    own = clubs[series.club_id]
    context = {
        "number": series.season,
        "target": own.target,
        "tables": tables.own_first(club_history.tables(clubs), own.division, own.id),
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
    own_fixtures = OwnFixtures(found)
    overview, mine = own_fixtures.overview, own_fixtures.entrant if found.is_own else None
    context = {
        "tournament": found,
        "overview": overview,
        "mine": mine,
        "own_bracket": overview.bracket_of(mine),
        "other_division": 3 - division,
        "news": summarise(found.changes),
        "stories": news.stories(series, found, read_clubs(series)) if found.packed_stories else [],
    }
    return show(request, series, "tournament", context)


@page
def history(request: HttpRequest, series: Series) -> HttpResponse:
    seasons = series.seasons.defer("packed_tables", "packed_changes")
    careers = series.careers.defer("packed_years")
    best, clubs = records.read(series.records), read_clubs(series)
    context = {
        "club": clubs[series.club_id],
        "hall_of_fame": farewells.hall_of_fame(series, clubs[series.club_id]),
        "rivals": [
            (clubs[club_id], describe_rivalry(rivalry, clubs[club_id].name))
            for club_id, rivalry in meetings.rivals(series).items()
        ],
        "honours": honours.of(series),
        "page": Paginator(seasons, SEASONS_A_PAGE).get_page(request.GET.get("page")),
        "records": [(name, best[key]) for key, name in records.NAMES.items() if key in best],
        "best_season": seasons.order_by("division", "-points", "number").first(),
        "most_tries": careers.filter(tries__gt=0).order_by("-tries", "pk")[:LEADERS],
        "link": shareable_url(request, request.path),
    }
    return show(request, series, "history", context)


def _finished_season(request: HttpRequest, series: Series, number: int) -> HttpResponse:
    season = get_object_or_404(series.seasons, number=number)
    context = {
        "number": number,
        "season": season,
        "awards": news.awards(series, number, read_clubs(series), season.division),
        "target": season.target,
        "tables": tables.own_first(season.tables, season.division, season.club_id),
        "points": SERIES_POINTS,
        "calendar": tables.calendar(series, number),
        "news": summarise(change for change in season.changes if change.what is not ChangeKind.TIREDNESS),
    }
    return show(request, series, "table", context)
