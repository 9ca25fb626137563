"""A competition's results and its table as CSV. `docs/records.md` describes the columns."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from rugby.competitions.formats.tables import Row
from rugby.competitions.formats.tables import table as table_of
from rugby.competitions.models import Competition
from rugby.competitions.presentation.overview import Overview
from rugby.guards import spreadsheets
from rugby.guards.spreadsheets import Cell


class Result(NamedTuple):
    round: int
    stage: str
    home: str
    away: str
    home_points: int
    away_points: int
    home_tries: int
    away_tries: int
    conceded_by: str
    home_manager: str
    away_manager: str
    match: str | None


class Standing(NamedTuple):
    table: str
    position: int
    club: str
    manager: str
    played: int
    won: int
    drawn: int
    lost: int
    points_for: int
    points_against: int
    tries_for: int
    tries_against: int
    points: int
    form: str
    above_next_by: str | None
    final_place: int | None


@require_safe
@never_cache
def results(request: HttpRequest, competition_id: str) -> HttpResponse:
    overview = _overview(competition_id)
    return _file(overview, "results", [Result._fields, *_results(overview)])


@require_safe
@never_cache
def table(request: HttpRequest, competition_id: str) -> HttpResponse:
    overview = _overview(competition_id)
    return _file(overview, "table", [Standing._fields, *_standings(overview)])


def _overview(competition_id: str) -> Overview:
    return Overview(get_object_or_404(Competition, pk=competition_id, started_at__isnull=False))


def _file(overview: Overview, what: str, rows: Iterable[Iterable[Cell]]) -> HttpResponse:
    headers = spreadsheets.attachment(f"{overview.competition} {what}", "csv", what)
    content = spreadsheets.UTF_8_MARK + spreadsheets.csv_text(rows).encode()
    return HttpResponse(content, spreadsheets.CSV, headers=headers)


def _results(overview: Overview) -> Iterator[Result]:
    for shown in overview.fixtures:
        if score := shown.fixture.score:
            home, away = shown.fixture.sides
            yield Result(
                shown.tie.round,
                shown.name,
                home.club_name,
                away.club_name,
                *score.points,
                *score.tries,
                "" if score.conceded_by is None else score.conceded_by.name.lower(),
                shown.sides[0].manager_name,
                shown.sides[1].manager_name,
                shown.fixture.match_id,
            )


def _standings(overview: Overview) -> Iterator[Standing]:
    for name, rows in _tables(overview):
        for position, row in enumerate(rows, start=1):
            entrant = overview.entrants[row.club]
            yield Standing(
                *(name, position, entrant.club_name, entrant.manager_name),
                *(row.played, row.won, row.drawn, row.lost),
                *(row.points_for, row.points_against, row.tries_for, row.tries_against),
                *(row.points, row.form, row.split_by, entrant.place),
            )


def _tables(overview: Overview) -> list[tuple[str, list[Row]]]:
    """A straight knock-out has no table, so one is made from all its matches."""
    if overview.tables:
        return [(each.name, [standing.row for standing in each.standings]) for each in overview.tables]
    played = list(overview.progress.played.values())
    return [("All matches", table_of(range(len(overview.entrants)), played, overview.competition.seed))]
