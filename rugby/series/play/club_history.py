"""Builds the rows of the club's history: a season's summary and tables, and its players' careers."""

from collections.abc import Sequence

from rugby.matches.models.packing import SERIES
from rugby.series.models import Career, Season, Series
from rugby.series.models.history import Standing, Year
from rugby.series.world import jobs, table
from rugby.series.world.changes import Change
from rugby.series.world.club import Club, Division, World


def tables(clubs: Sequence[Club]) -> dict[int, list[Standing]]:
    return {
        division.value: [
            Standing(club.id, club.name, club.colour, club.trim, tuple(club.places), club.points)
            for club in table.standings(club for club in clubs if club.division is division)
        ]
        for division in Division
    }


def summarise_season(series: Series, before: World, after: World, changes: Sequence[Change]) -> Season:
    """An unsaved row, made from the world just before and just after the season ended."""
    club, next_season, final = before.clubs[series.club_id], after.clubs[series.club_id], tables(before.clubs)
    return Season(
        series=series,
        number=series.season,
        club_id=club.id,
        club_name=club.name,
        division=club.division,
        next_division=next_season.division,
        place=table.place_of(club, before.division(club.division)),
        target=club.target,
        points=club.points,
        budget=club.budget,
        next_budget=next_season.budget,
        income=club.income,
        verdict=next_season.board.verdict or "",
        offers=jobs.offers(after, club.id),
        champion=final[Division.FIRST][0].club_name,
        packed_tables=SERIES.pack(final),
        packed_changes=SERIES.pack(changes),
    )


def update_careers(series: Series, club: Club) -> None:
    known = series.careers.filter(player_id__in=[player.id for player in club.players])
    careers = {career.player_id: career for career in known}
    for player in club.players:
        career = careers.get(player.id) or Career(series=series)
        years = career.years | {series.season: Year(player.age, player.season, club.id)}
        career.copy_player(player)
        career.packed_years = SERIES.pack(years)
        career.matches = sum(year.figures.matches for year in years.values())
        career.tries = sum(year.figures.tries for year in years.values())
        career.points = sum(year.figures.points for year in years.values())
        career.save()
