"""Giving a player a new name throughout a series. A finished match keeps the name that it was played with."""

from collections.abc import Iterable

import msgspec
from django.db.models import Q
from msgspec.structs import replace

from rugby.competitions.models import Fixture
from rugby.engine.team import Side
from rugby.matches.models.packing import SERIES
from rugby.series.models import Series
from rugby.series.play import records
from rugby.series.world.changes import Change
from rugby.series.world.player import SeriesPlayer


def rename(series: Series, club_id: int, player: SeriesPlayer, name: str) -> None:
    """The caller has locked the series, and stores the player. `player` still has the old name."""
    _rename_scorer(series, club_id, player, name)

    def renamed(changes: Iterable[Change]) -> list[Change]:
        return [replace(change, name=name) if change.player == player.id else change for change in changes]

    series.careers.filter(player_id=player.id).update(name=name)
    series.awards.filter(player_id=player.id).update(name=name)
    series.records = records.with_name(series.records, player.id, name)
    for tournament in series.tournaments.filter(is_own=True):
        if any(change.player == player.id for change in tournament.changes):
            news = {when: renamed(changes) for when, changes in tournament.news.items()}
            tournament.packed_news = SERIES.pack(news)
            tournament.save(update_fields=["packed_news"])
        if any(story.player == player.id for story in tournament.stories):
            stories = [
                replace(each, name=name) if each.player == player.id else each for each in tournament.stories
            ]
            tournament.packed_stories = SERIES.pack(stories)
            tournament.save(update_fields=["packed_stories"])
    for season in series.seasons.defer("packed_tables"):
        season.packed_changes = SERIES.pack(renamed(season.changes))
        season.save(update_fields=["packed_changes"])


def _rename_scorer(series: Series, club_id: int, player: SeriesPlayer, name: str) -> None:
    """Rename the player in the fixtures' stored tries, from which the lists of scorers are made."""
    for tournament in series.tournaments.defer("packed_news"):
        if club_id not in tournament.club_ids:
            continue
        number = tournament.club_ids.index(club_id)
        fixtures = Fixture.objects.filter(competition=tournament.competition_id).select_related("home")
        for fixture in fixtures.filter(Q(home__number=number) | Q(away__number=number)):
            side = Side.HOME if fixture.home and fixture.home.number == number else Side.AWAY
            scorer = (side, player.profile.number, player.name)
            tries = [
                replace(each, scorer=name) if (each.side, each.shirt, each.scorer) == scorer else each
                for each in fixture.tries
            ]
            if tries != fixture.tries:
                fixture.stored_tries = msgspec.to_builtins(tries)
                fixture.save(update_fields=["stored_tries"])
