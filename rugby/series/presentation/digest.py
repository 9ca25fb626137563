"""The results, tables and news beside the next step. Each part is worked out only if a page shows it."""

from dataclasses import dataclass
from functools import cached_property

from rugby.coaching.tries import Try
from rugby.competitions.presentation.fixtures import ShownFixture
from rugby.competitions.presentation.rounds import trophy
from rugby.competitions.presentation.tables import Table as Pool
from rugby.series.models import Duty, Season, Series, Stage
from rugby.series.models.tournament import BEFORE, DECIDED_AFTER
from rugby.series.play import club_history, delegation, records, transitions
from rugby.series.play.own_fixtures import OwnFixtures
from rugby.series.play.stored_world import own_row, read_clubs
from rugby.series.presentation import squad
from rugby.series.presentation.contracts import ContractsPage
from rugby.series.presentation.tables import CalendarEntry, Table, calendar
from rugby.series.words.changes import ChangeLine, digest
from rugby.series.words.labels import STYLES, target
from rugby.series.world import numbers, selection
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
        return "Won" if self.ours > self.theirs else "Lost" if self.ours < self.theirs else "Drew"


def results(own_fixtures: OwnFixtures) -> list[Result]:
    return [
        Result(shown, *own_fixtures.score(shown), str(shown.rival_of(own_fixtures.entrant).entrant))
        for shown in own_fixtures.played
    ]


@dataclass(frozen=True)
class Rival:
    club: Club
    style: str
    star: squad.PlayerRow


class Digest:
    tournaments = numbers.TOURNAMENTS

    def __init__(self, series: Series, own_fixtures: OwnFixtures) -> None:
        self._series, self._own_fixtures, self._tournament = series, own_fixtures, own_fixtures.tournament

    @cached_property
    def club(self) -> Club:
        return own_row(self._series).club

    @property
    def target(self) -> str:
        return target(self.club)

    @cached_property
    def results(self) -> list[Result]:
        return results(self._own_fixtures)

    @cached_property
    def table(self) -> Table:
        division = self._tournament.division
        final = self._series.stage == Stage.CLOSE_SEASON
        tables = self.season.tables if final else club_history.tables(read_clubs(self._series))
        return Table.of(division, tables[division])

    @property
    def tournaments_played(self) -> list[CalendarEntry]:
        this_season = calendar(self._series, self._series.season)
        return [date for date in this_season if date.tournament and date.tournament.place]

    @property
    def decisions(self) -> list[ChangeLine]:
        """The manager's own, at the latest tournament and since. Before its first match, in the break too."""
        if self._series.stage == Stage.CLOSE_SEASON:
            return digest(self._tournament.news.get(DECIDED_AFTER, []))
        earlier = self._series.tournaments.filter(is_own=True, pk__lt=self._tournament.pk)
        previous = None if self.results else earlier.last()
        in_the_break = previous.news.get(DECIDED_AFTER, []) if previous else []
        return digest([*in_the_break, *self._tournament.decisions])

    # Before a match

    @cached_property
    def rival(self) -> Rival:
        entrant = self._own_fixtures.known[len(self.results)].rival_of(self._own_fixtures.entrant).entrant
        assert entrant is not None
        club = self._series.clubs.get(number=self._tournament.club_id(entrant)).club
        star = max(map(club.player, selection.team_sheet(club).ids), key=lambda player: player.worth)
        return Rival(club, STYLES[club.style], squad.PlayerRow(star))

    @property
    def pool(self) -> Pool | None:
        """The club's pool, while the club has a match still to play in it."""
        pools = (
            pool for pool in self._own_fixtures.overview.tables if any(map(self._is_to_come, pool.fixtures))
        )
        return next(pools, None)

    @cached_property
    def latest_news(self) -> list[ChangeLine]:
        """What changed in the last match or, before the first, in the break."""
        when = self.results[-1].shown.tie.key if self.results else BEFORE
        return digest(self._tournament.news.get(when, []))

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
        news = self._tournament.news
        return digest(change for shown in self._own_fixtures.played for change in news.get(shown.tie.key, ()))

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
    def arrivals_and_departures(self) -> list[ChangeLine]:
        """Those who retired, and the academy's youngster until the manager has signed or refused them."""
        on_offer = {player.id for player in self.club.players if player.is_academy_offer}
        changes = self.season.changes
        return digest(each for each in changes if each.what is ChangeKind.LEFT or each.player in on_offer)

    @property
    def ageing(self) -> list[ChangeLine]:
        return digest([change for change in self.season.changes if change.what is ChangeKind.ATTRIBUTE])

    @cached_property
    def market(self) -> ContractsPage:
        return ContractsPage(self._series, self.club)

    def _is_to_come(self, shown: ShownFixture) -> bool:
        return shown.has(self._own_fixtures.entrant) and not shown.played
