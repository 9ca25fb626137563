"""The results, tables and news beside the next step. Each part is worked out only if a page shows it."""

from dataclasses import dataclass
from functools import cached_property

from rugby.coaching.tries import Try
from rugby.competitions.presentation.fixtures import ShownFixture
from rugby.competitions.presentation.rounds import trophy
from rugby.competitions.presentation.tables import Table as Pool
from rugby.series.models import Achievement, Duty, Season, Series, Stage
from rugby.series.models.tournament import BEFORE, DECIDED_AFTER, SETTLED
from rugby.series.play import club_history, delegation, records, transitions
from rugby.series.play.own_fixtures import OwnFixtures
from rugby.series.play.stored_world import own_row, read_club, read_clubs
from rugby.series.presentation import dilemma, farewells, news, squad
from rugby.series.presentation.club import Rival, verdict
from rugby.series.presentation.contracts import ContractsPage
from rugby.series.presentation.tables import CalendarEntry, Table, calendar
from rugby.series.words.achievements import FEATS, FeatWords
from rugby.series.words.changes import ChangeLine, summarise
from rugby.series.words.labels import target
from rugby.series.world import numbers
from rugby.series.world.achievements import Feat
from rugby.series.world.changes import ChangeKind
from rugby.series.world.club import Club


@dataclass(frozen=True)
class Result:
    shown: ShownFixture
    ours: int
    theirs: int
    rival: str

    @property
    def verdict(self) -> str:
        return verdict(self.ours - self.theirs)


class Dashboard:
    tournaments = numbers.TOURNAMENTS

    def __init__(self, series: Series, own_fixtures: OwnFixtures) -> None:
        self._series, self._own_fixtures, self._tournament = series, own_fixtures, own_fixtures.tournament

    @cached_property
    def club(self) -> Club:
        return own_row(self._series).club

    @cached_property
    def _clubs(self) -> tuple[Club, ...]:
        return read_clubs(self._series)

    @cached_property
    def question(self) -> dilemma.ShownDilemma | None:
        return dilemma.shown(self._series, self.club)

    @property
    def leavers(self) -> list[farewells.Farewell]:
        """The farewells to players who have left since the previous step."""
        stored = self._tournament.news
        changes = list(stored.get(DECIDED_AFTER, []))
        if self._series.stage == Stage.CLOSE_SEASON:
            changes += self.season.changes
        elif not self.results:
            changes += stored.get(BEFORE, [])
        gone = (change for change in changes if not self.club.has(change.player))
        return [] if self.has_moved else farewells.among(self._series, self.club.id, gone)

    @property
    def achievements(self) -> list[FeatWords]:
        """The achievements that the manager has earned since this tournament began."""
        since = self._tournament.competition.created_at
        earned = Achievement.objects.filter(manager=self._series.manager_id, earned_at__gte=since)
        return [FEATS[Feat(feat)] for feat in earned.order_by("pk").values_list("feat", flat=True)]

    @property
    def target(self) -> str:
        return target(self.club)

    @cached_property
    def results(self) -> list[Result]:
        own = self._own_fixtures
        return [
            Result(each, *own.score(each), str(each.rival_of(own.entrant).entrant)) for each in own.played
        ]

    @cached_property
    def table(self) -> Table:
        division = self._tournament.division
        final = self._series.stage == Stage.CLOSE_SEASON
        tables = self.season.tables if final else club_history.tables(self._clubs)
        return Table.of(division, tables[division], self._tournament.own_club_id)

    @property
    def tournaments_played(self) -> list[CalendarEntry]:
        this_season = calendar(self._series, self._series.season)
        return [date for date in this_season if date.tournament and date.tournament.place]

    @property
    def decisions(self) -> list[ChangeLine]:
        """The manager's decisions since this tournament began and, until its first match, in the break."""
        if self._series.stage == Stage.CLOSE_SEASON:
            return summarise(self._tournament.news.get(DECIDED_AFTER, []))
        earlier = self._series.tournaments.filter(is_own=True, pk__lt=self._tournament.pk)
        previous = None if self.results else earlier.last()
        in_the_break = previous.news.get(DECIDED_AFTER, []) if previous else []
        return summarise([*in_the_break, *self._tournament.decisions])

    # Before a match

    @cached_property
    def rival(self) -> Rival:
        entrant = self._own_fixtures.known[len(self.results)].rival_of(self._own_fixtures.entrant).entrant
        assert entrant is not None
        return Rival(self._series, read_club(self._series, self._tournament.club_id(entrant)), self.club)

    @property
    def promise(self) -> str:
        return dilemma.reminder(self.club)

    @property
    def pool(self) -> Pool | None:
        """The club's pool, while the club has a match still to play in it."""
        own = self._own_fixtures
        pools = {shown.tie.pool for shown in own.known if not shown.played}
        return next((table for pool, table in enumerate(own.overview.tables) if pool in pools), None)

    @cached_property
    def latest_news(self) -> list[ChangeLine]:
        """What changed in the last match or, before the first, in the break."""
        when = self.results[-1].shown.tie.key if self.results else BEFORE
        return summarise(self._tournament.news.get(when, []))

    @property
    def missing(self) -> list[squad.PlayerRow]:
        return [squad.PlayerRow(player) for player in self.club.players if not player.available]

    # After a tournament

    @property
    def trophy(self) -> str:
        return trophy(self._own_fixtures.overview.format, self._tournament.place or 0)

    @property
    def points_won(self) -> int:
        assert self._tournament.place is not None
        return numbers.SERIES_POINTS[self._tournament.place - 1]

    @property
    def top_scorer(self) -> tuple[Try, int] | None:
        return records.top_scorer(self._own_fixtures)

    @property
    def records_broken(self) -> list[tuple[str, records.Record]]:
        best = records.read(self._series.records)
        return [(records.NAMES[key], best[key]) for key in self._tournament.records_broken]

    @property
    def tournament_news(self) -> list[ChangeLine]:
        stored = self._tournament.news
        keys = [*(shown.tie.key for shown in self._own_fixtures.played), SETTLED]
        return summarise(change for key in keys for change in stored.get(key, ()))

    @property
    def stories(self) -> list[news.Link]:
        return news.stories(self._series, self._tournament, self._clubs)

    @property
    def next_venue(self) -> str:
        """Empty after the season's last tournament."""
        number = self._series.tournament + 1
        return transitions.venue(self._series, number) if number <= numbers.TOURNAMENTS else ""

    @cached_property
    def planned(self) -> Club:
        return delegation.planned(self.club, self._series.duties)

    @property
    def can_learn(self) -> int:
        """How many players have experience that waits for the manager to spend it."""
        if Duty.SKILLS in self._series.duties:
            return 0
        return sum(bool(row.affordable) for row in squad.skills_rows(self.club))

    # After a season

    @cached_property
    def season(self) -> Season:
        return self._series.seasons.get(number=self._series.season)

    @property
    def has_moved(self) -> bool:
        """Whether the manager has taken another job since the latest tournament."""
        return self._series.club_id != self._tournament.own_club_id

    @cached_property
    def offers(self) -> list[Club]:
        return [self._clubs[club_id] for club_id in transitions.open_offers(self._series)]

    @property
    def is_dismissed(self) -> bool:
        return self.season.ended_in_dismissal and not self.has_moved

    @property
    def cut(self) -> int:
        """What the budget has lost, apart from what dilemmas added or took."""
        return max(self.season.budget - self.season.next_budget + self.season.income, 0)

    @property
    def awards(self) -> list[news.DivisionAwards]:
        return news.awards(self._series, self.season.number, self._clubs, self.season.division)[:1]

    @property
    def arrivals_and_departures(self) -> list[ChangeLine]:
        """Those who retired, and the academy's youngster until the manager has signed or refused them."""
        on_offer = {player.id for player in self.club.players if player.is_academy_offer}
        changes = self.season.changes
        return summarise(each for each in changes if each.what is ChangeKind.LEFT or each.player in on_offer)

    @property
    def ageing(self) -> list[ChangeLine]:
        return summarise([change for change in self.season.changes if change.what is ChangeKind.ATTRIBUTE])

    @cached_property
    def market(self) -> ContractsPage:
        return ContractsPage(self._series, self.club)
