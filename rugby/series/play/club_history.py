"""Builds the rows of the club's history: a season's summary and tables, and its players' careers."""

from collections.abc import Sequence

from rugby.matches.models.packing import SERIES
from rugby.series.models import Career, Season, Series
from rugby.series.models.history import Standing, Year
from rugby.series.world import table
from rugby.series.world.changes import Change
from rugby.series.world.club import Club, Division, World
from rugby.series.world.creation import MANAGERS_CLUB


def tables(clubs: Sequence[Club]) -> dict[int, list[Standing]]:
    return {
        division.value: [
            Standing(club.id, club.name, club.colour, club.trim, tuple(club.places), club.points)
            for club in table.standings(club for club in clubs if club.division is division)
        ]
        for division in Division
    }


def place_in(standings: Sequence[Standing]) -> int:
    """The place of the manager's club in its division's table."""
    return [standing.club_id for standing in standings].index(MANAGERS_CLUB) + 1


def summarise_season(series: Series, before: World, after: World, changes: Sequence[Change]) -> Season:
    """An unsaved row, made from the world just before and just after the season ended."""
    club, next_season, final = before.clubs[MANAGERS_CLUB], after.clubs[MANAGERS_CLUB], tables(before.clubs)
    return Season(
        series=series,
        number=series.season,
        division=club.division,
        next_division=next_season.division,
        place=place_in(final[club.division]),
        target=club.target,
        points=club.points,
        budget=club.budget,
        next_budget=next_season.budget,
        champion=final[Division.FIRST][0].club_name,
        packed_tables=SERIES.pack(final),
        packed_changes=SERIES.pack(changes),
    )


def update_careers(series: Series, club: Club) -> None:
    known = series.careers.filter(player_id__in=[player.id for player in club.players])
    careers = {career.player_id: career for career in known}
    for player in club.players:
        career = careers.get(player.id) or Career(series=series, player_id=player.id)
        years = career.years | {series.season: Year(player.age, player.season)}
        career.name, career.position = player.profile.name, player.profile.position
        career.packed_years = SERIES.pack(years)
        career.matches = sum(year.figures.matches for year in years.values())
        career.tries = sum(year.figures.tries for year in years.values())
        career.points = sum(year.figures.points for year in years.values())
        career.save()
