"""What the manager is told beside the next step. A page works out only the parts that it shows."""

from dataclasses import dataclass
from functools import cached_property

from rugby.competitions.presentation.fixtures import ShownFixture
from rugby.competitions.presentation.rounds import trophy
from rugby.competitions.presentation.tables import Table as Pool
from rugby.series.models import Duty, Season, Series, Stage
from rugby.series.models.tournament import BEFORE, DECIDED
from rugby.series.play import calendar, chronicle, duties, records
from rugby.series.play.outing import Outing
from rugby.series.play.stored_world import own_row, read_clubs
from rugby.series.presentation import squad
from rugby.series.presentation.market import Market
from rugby.series.presentation.tables import Date, Table, dates
from rugby.series.words.changes import Line, digest
from rugby.series.words.labels import STYLES, target
from rugby.series.world import numbers, selection
from rugby.series.world.changes import What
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


def results(outing: Outing) -> list[Result]:
    return [
        Result(shown, *outing.score(shown), str(shown.rival_of(outing.entrant).entrant))
        for shown in outing.played
    ]


@dataclass(frozen=True)
class Rival:
    club: Club
    style: str
    star: squad.Member


class Digest:
    tournaments = numbers.TOURNAMENTS

    def __init__(self, series: Series, outing: Outing) -> None:
        self._series, self._outing, self._tournament = series, outing, outing.tournament

    @cached_property
    def club(self) -> Club:
        return own_row(self._series).club

    @property
    def target(self) -> str:
        return target(self.club)

    @cached_property
    def results(self) -> list[Result]:
        return results(self._outing)

    @cached_property
    def table(self) -> Table:
        division = self._tournament.division
        final = self._series.stage == Stage.CLOSE_SEASON
        tables = self.season.tables if final else chronicle.tables(read_clubs(self._series))
        return Table.of(division, tables[division])

    @property
    def dates_played(self) -> list[Date]:
        this_season = dates(self._series, self._series.season)
        return [date for date in this_season if date.tournament and date.tournament.place]

    # Before a match

    @cached_property
    def rival(self) -> Rival:
        entrant = self._outing.fixtures[len(self.results)].rival_of(self._outing.entrant).entrant
        assert entrant is not None
        club = self._series.clubs.get(number=self._tournament.club_id(entrant)).club
        star = max(map(club.player, selection.team_sheet(club).ids), key=lambda pro: pro.worth)
        return Rival(club, STYLES[club.style], squad.Member(star))

    @property
    def pool(self) -> Pool | None:
        """Until the manager's club has left it."""
        pools = (pool for pool in self._outing.board.tables if any(map(self._is_to_come, pool.fixtures)))
        return next(pools, None)

    @cached_property
    def latest_news(self) -> list[Line]:
        """From the last match or, before the first, from the break."""
        when = self.results[-1].shown.tie.key if self.results else BEFORE
        return digest(self._tournament.news.get(when, []))

    @property
    def missing(self) -> list[squad.Member]:
        return [squad.Member(pro) for pro in self.club.players if not pro.available]

    # After a tournament

    @property
    def trophy(self) -> str:
        return trophy(self._outing.board.format, self._tournament.place or 0)

    @property
    def points_won(self) -> int:
        assert self._tournament.place is not None
        return numbers.SERIES_POINTS[self._tournament.place - 1]

    @property
    def top_scorer(self) -> tuple[str, int] | None:
        return next(iter(records.own_tries(self._outing).most_common(1)), None)

    @property
    def tournament_news(self) -> list[Line]:
        news = self._tournament.news
        return digest([change for when in news if when not in (BEFORE, DECIDED) for change in news[when]])

    @property
    def next_venue(self) -> str:
        """Empty after the season's last tournament."""
        number = self._series.tournament + 1
        return calendar.venue(self._series, number) if number <= numbers.TOURNAMENTS else ""

    @cached_property
    def planned(self) -> Club:
        return duties.planned(self.club, self._series.duties)

    @property
    def can_learn(self) -> int:
        """How many players have experience that waits for the manager to spend it."""
        if Duty.SKILLS in self._series.duties:
            return 0
        return sum(bool(learner.affordable) for learner in squad.learners(self.club))

    # After a season

    @cached_property
    def season(self) -> Season:
        return self._series.seasons.get(number=self._series.season)

    @property
    def comings_and_goings(self) -> list[Line]:
        return digest([change for change in self.season.changes if change.what in (What.JOINED, What.LEFT)])

    @property
    def ageing(self) -> list[Line]:
        return digest([change for change in self.season.changes if change.what is What.ATTRIBUTE])

    @cached_property
    def market(self) -> Market:
        return Market(self._series, self.club)

    def _is_to_come(self, shown: ShownFixture) -> bool:
        return shown.has(self._outing.entrant) and not shown.played
