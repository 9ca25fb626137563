"""The stories of a tournament that has just ended."""

from collections.abc import Iterator, Sequence

from rugby.competitions.models import Fixture
from rugby.series.models import Series, Tournament
from rugby.series.play import meetings
from rugby.series.world import news
from rugby.series.world.club import World


def stories(series: Series, tournaments: Sequence[Tournament], world: World) -> list[news.Story]:
    wins = [win for tournament in tournaments for win in _wins(tournament)]
    return news.stories(world, wins, series.club_id, meetings.rivals(series))


def _wins(tournament: Tournament) -> Iterator[news.Win]:
    ties = tournament.competition.format.ties_by_key
    rows = Fixture.objects.filter(competition=tournament.competition_id).values_list(
        "key", "match", "home__number", "away__number", "home_points", "away_points"
    )
    for key, match_id, home, away, home_points, away_points in rows:
        (most, winner), (fewest, loser) = sorted([(home_points, home), (away_points, away)], reverse=True)
        if most > fewest:
            clubs, tie = tournament.club_ids, ties[key]
            yield news.Win(
                clubs[winner], clubs[loser], (most, fewest), tie.knock_out, tie.is_final, match_id or ""
            )
