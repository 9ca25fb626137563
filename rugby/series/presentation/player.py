"""One of the club's players, past or present."""

from functools import cached_property
from itertools import chain

from rugby.clubs.squad_stats import Bar
from rugby.engine.squad import ATTRIBUTE_NAMES, TYPICAL_ATTRIBUTES
from rugby.series.models import Series, Stage
from rugby.series.models.history import Year
from rugby.series.models.tournament import DECIDED_AFTER
from rugby.series.play.stored_world import own_row
from rugby.series.presentation.squad import PlayerRow
from rugby.series.words.changes import ChangeLine, digest
from rugby.series.world.changes import Change, ChangeKind
from rugby.series.world.numbers import TOURNAMENTS
from rugby.series.world.player import Figures

_CHANGES_SHOWN = 12


class PlayerPage:
    def __init__(self, series: Series, player_id: int) -> None:
        self._series, self._id = series, player_id
        self.player = next(
            (player for player in own_row(series).club.players if player.id == player_id), None
        )
        self.member = self.player and PlayerRow(self.player)
        self.career = series.careers.filter(player_id=player_id).first()

    @property
    def name(self) -> str:
        return self.player.name if self.player else str(self.career)

    @property
    def attributes(self) -> list[Bar]:
        if not (player := self.player):
            return []
        typical = TYPICAL_ATTRIBUTES[player.profile.position]
        return [Bar(name.title(), player.rating(name), getattr(typical, name)) for name in ATTRIBUTE_NAMES]

    @cached_property
    def years(self) -> list[tuple[int, Year]]:
        """The latest first. During a tournament the player's own figures are ahead of the stored career."""
        years = self.career.years if self.career else {}
        if self.player and self._series.stage == Stage.TOURNAMENT:
            years[self._series.season] = Year(self.player.age, self.player.season)
        return sorted(years.items(), reverse=True)

    @property
    def total(self) -> Figures:
        return sum((year.figures for _, year in self.years), Figures())

    @property
    def changes(self) -> list[ChangeLine]:
        """The latest first, from about the last two seasons that the player was at the club."""
        last = self._series.season if self.player else self.years[0][0]
        seasons = [last - 1, last, last + 1]  # One who leaves at a season's start is in its news.
        dated: dict[tuple[int, int, int], list[Change]] = {}
        for tournament in self._series.tournaments.filter(season__in=seasons, is_own=True):
            news = tournament.news
            dated[tournament.season, tournament.number, 2] = news.pop(DECIDED_AFTER, [])
            dated[tournament.season, tournament.number, 0] = list(chain(*news.values()))
        for season in self._series.seasons.filter(number__in=seasons).defer("packed_tables"):
            dated[season.number, TOURNAMENTS, 1] = season.changes  # A contract ends before it is renewed.
        own = (filter(self._is_lasting_and_own, dated[date]) for date in sorted(dated))
        return [line for changes in own for line in digest(changes)][::-1][:_CHANGES_SHOWN]

    def _is_lasting_and_own(self, change: Change) -> bool:
        return change.player == self._id and change.what not in (ChangeKind.TIREDNESS, ChangeKind.KNOCKS)
