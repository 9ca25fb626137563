"""Any player of the series, and any who has left it after playing for the manager or winning an award."""

from functools import cached_property
from itertools import chain

from rugby.clubs.squad_stats import Bar
from rugby.engine.squad import ATTRIBUTE_NAMES, TYPICAL_ATTRIBUTES
from rugby.engine.team import Side
from rugby.series.models import Award, Series, Stage
from rugby.series.models.history import Year
from rugby.series.models.tournament import DECIDED_AFTER
from rugby.series.play.stored_world import read_world
from rugby.series.presentation.squad import PlayerRow
from rugby.series.words.changes import ChangeLine, summarise
from rugby.series.words.labels import NO_CLUBS_COLOUR
from rugby.series.words.news import PRIZES
from rugby.series.world.awards import Prize
from rugby.series.world.changes import Change, ChangeKind
from rugby.series.world.numbers import TOURNAMENTS
from rugby.series.world.player import Figures

_CHANGES_SHOWN = 12


class PlayerPage:
    def __init__(self, series: Series, player_id: int) -> None:
        self._series, self._id, world = series, player_id, read_world(series)
        self.club = next((club for club in world.clubs if club.has(player_id)), None)
        among = self.club.players if self.club else world.free
        self.player = next((player for player in among if player.id == player_id), None)
        self.member = self.player and PlayerRow(self.player)
        self.is_managed = self.club is not None and self.club.id == series.club_id
        self.career = series.careers.filter(player_id=player_id).first()
        self._awards = list(series.awards.filter(player_id=player_id))
        self.remembered = self.career or next(iter(self._awards), None)  # for one who has left the series
        self.bidder = world.clubs[self.player.bid.club] if self.player and self.player.bid else None

    @property
    def name(self) -> str:
        return self.player.name if self.player else str(self.remembered)

    @property
    def colour(self) -> str:
        return self.club.colour if self.club else self._series.colour if self.career else NO_CLUBS_COLOUR

    @property
    def honours(self) -> list[tuple[str, Award]]:
        return [(PRIZES[Prize(award.prize)], award) for award in reversed(self._awards)]

    @property
    def tries_against_the_manager(self) -> int | None:
        """Counts tries for their present club. None if that is the manager's, or the two have never met."""
        if not (self.player and self.club) or self.is_managed:
            return None
        met = self._series.meetings.filter(rival=self.club.id).select_related("fixture")
        counts = [
            sum(
                (each.side is Side.AWAY, each.shirt, each.scorer)
                == (meeting.at_home, self.player.profile.number, self.player.name)
                for each in meeting.fixture.tries
            )
            for meeting in met
        ]
        return sum(counts) if counts else None

    @property
    def attributes(self) -> list[Bar]:
        if not (player := self.player):
            return []
        typical = TYPICAL_ATTRIBUTES[player.profile.position]
        return [Bar(name.title(), player.rating(name), getattr(typical, name)) for name in ATTRIBUTE_NAMES]

    @cached_property
    def years(self) -> list[tuple[int, Year]]:
        """Their seasons under the manager, the latest first. A tournament under way isn't stored yet."""
        years = self.career.years if self.career else {}
        if self.player and self.is_managed and self._series.stage == Stage.TOURNAMENT:
            years[self._series.season] = Year(self.player.age, self.player.season)
        return sorted(years.items(), reverse=True)

    @property
    def total(self) -> Figures:
        return self.player.career if self.player else sum((year.figures for _, year in self.years), Figures())

    @property
    def changes(self) -> list[ChangeLine]:
        """The latest first, from about the last two seasons that the player was at the club."""
        if not (self.is_managed or self.years):
            return []
        last = self._series.season if self.is_managed else self.years[0][0]
        seasons = [last - 1, last, last + 1]  # One who leaves at a season's start is in its news.
        dated: dict[tuple[int, int, int], list[Change]] = {}
        for tournament in self._series.tournaments.filter(season__in=seasons, is_own=True):
            news = tournament.news
            dated[tournament.season, tournament.number, 2] = news.pop(DECIDED_AFTER, [])
            dated[tournament.season, tournament.number, 0] = list(chain(*news.values()))
        for season in self._series.seasons.filter(number__in=seasons).defer("packed_tables"):
            dated[season.number, TOURNAMENTS, 1] = season.changes  # A contract ends before it is renewed.
        own = (filter(self._is_lasting_and_own, dated[date]) for date in sorted(dated))
        return [line for changes in own for line in summarise(changes)][::-1][:_CHANGES_SHOWN]

    def _is_lasting_and_own(self, change: Change) -> bool:
        return change.player == self._id and change.what not in (ChangeKind.TIREDNESS, ChangeKind.KNOCKS)
