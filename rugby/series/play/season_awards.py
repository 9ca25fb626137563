"""Builds the rows of a season's awards."""

from collections.abc import Iterator

from rugby.competitions.models import Fixture
from rugby.series.models import Award, Series
from rugby.series.world import awards
from rugby.series.world.awards import Prize
from rugby.series.world.club import Club, Division, World
from rugby.series.world.player import SeriesPlayer


def of(series: Series, world: World) -> list[Award]:
    """Unsaved rows for both divisions, from the world after the season's last tournament."""
    rows = []
    for division in Division:
        for prize, club, player in awards.winners(world.division(division)):
            rows.append(_award(series, prize, club, player))
        if tries := list(_tries(series, world, division)):
            _, club, player, details = max(tries, key=lambda each: each[0])
            rows.append(_award(series, Prize.TRY, club, player, details))
    return rows


def _award(
    series: Series,
    prize: Prize,
    club: Club,
    player: SeriesPlayer,
    of_a_try: dict[str, int | str] | None = None,
) -> Award:
    figures = of_a_try or {"tries": player.season.tries, "matches": player.season.matches}
    award = Award(
        series=series,
        season=series.season,
        division=club.division,
        prize=prize,
        club_id=club.id,
        figures=figures,
    )
    award.copy_player(player)
    return award


def _tries(
    series: Series, world: World, division: Division
) -> Iterator[tuple[int, Club, SeriesPlayer, dict[str, int | str]]]:
    """Yield each try that can be replayed and whose scorer is still at the club, with its merit."""
    shirts = {
        (club.id, player.profile.number, player.name): player
        for club in world.division(division)
        for player in club.players
    }
    tournaments = series.tournaments.filter(season=series.season, division=division)
    for tournament in tournaments.select_related("competition").defer("packed_news"):
        ties = tournament.competition.format.ties_by_key
        numbers = dict(tournament.competition.entrants.values_list("pk", "number"))
        for fixture in Fixture.objects.filter(competition=tournament.competition_id, match__isnull=False):
            ids = [tournament.club_ids[numbers[pk or 0]] for pk in (fixture.home_id, fixture.away_id)]
            for scored in fixture.tries:
                player = shirts.get((ids[scored.side], scored.shirt, scored.scorer))
                if player and fixture.score and fixture.match_id:
                    merit = awards.try_merit(
                        scored.metres, ties[fixture.key], fixture.score.margin(scored.side)
                    )
                    details: dict[str, int | str] = {
                        "metres": scored.metres,
                        "against": ids[scored.side.other],
                        "match": fixture.match_id,
                        "turn": scored.turn,
                    }
                    yield merit, world.clubs[ids[scored.side]], player, details
