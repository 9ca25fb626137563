"""Any club of the series: for its own page, and for the card before a match against it."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from rugby.coaching.computer import ABILITIES, Level
from rugby.coaching.game_plan import MOVES, Defence
from rugby.coaching.style import Style
from rugby.engine.calls import Kind
from rugby.engine.squad import STARTERS
from rugby.matches.presentation.call_panel.scouting import habits_line
from rugby.series.models import Meeting, Series, Stage
from rugby.series.play import meetings
from rugby.series.presentation import honours
from rugby.series.presentation.farewells import Farewell, hall_of_fame
from rugby.series.presentation.squad import PlayerRow, by_position
from rugby.series.words.labels import STYLES
from rugby.series.words.news import describe_rivalry
from rugby.series.world import rivalries, selection
from rugby.series.world.assistant.picking import current_worth
from rugby.series.world.club import Club
from rugby.series.world.rivalries import Encounter
from rugby.series.world.styles import game_plan

_MEETINGS_SHOWN = 8
_LEVEL_WITHIN = 8  # in mean worth


def verdict(margin: int) -> str:
    return "Won" if margin > 0 else "Lost" if margin < 0 else "Drew"


@dataclass(frozen=True)
class ClubView:
    series: Series
    club: Club

    @property
    def is_managed(self) -> bool:
        return self.club.id == self.series.club_id

    @property
    def style(self) -> str:
        return STYLES[self.club.style]

    @property
    def habits(self) -> Style:
        """The favourite move and defence with which the club starts a match against the manager."""
        plan = game_plan(self.club.style)
        if not ABILITIES[Level(self.series.level)].habit_share:
            return Style(None, None)
        return Style(MOVES.get(plan.width), None if plan.defence is Defence.MIXED else Kind(plan.defence))

    @property
    def scouting(self) -> str:
        return "" if self.is_managed else habits_line(self.habits, Level(self.series.level), self.club.name)

    @property
    def form(self) -> list[str]:
        return [verdict(margin) for margin in self.club.margins]

    @cached_property
    def _encounters(self) -> list[Encounter]:
        return meetings.encounters(self.series, self.club.id)[self.club.id]

    @property
    def record(self) -> dict[str, int]:
        """The manager's results against it, by verdict. It is empty until they have met."""
        counts = Counter(verdict(each.margin) for each in self._encounters)
        return {word: counts[word] for word in ("Won", "Drew", "Lost")} if counts else {}

    @property
    def rivalry(self) -> str:
        found = None if self.is_managed else rivalries.rivalry(self._encounters)
        return describe_rivalry(found, self.club.name) if found else ""

    # For its page

    @property
    def squad(self) -> list[PlayerRow]:
        return [PlayerRow(player) for player in by_position(self.club.players)]

    @property
    def latest_meetings(self) -> list[tuple[str, Meeting]]:
        rows = self.series.meetings.filter(rival=self.club.id).select_related(
            "fixture", "tournament__competition"
        )
        latest = rows.defer("tournament__packed_news", "tournament__packed_stories")[:_MEETINGS_SHOWN]
        return [(verdict(meeting.encounter.margin), meeting) for meeting in latest]

    @cached_property
    def finishes(self) -> list[honours.Finish]:
        return honours.finishes(self.series, self.club.id)

    @property
    def honours(self) -> list[honours.Honour]:
        this_season = () if self.series.stage == Stage.CLOSE_SEASON else self.club.places
        return honours.of_a_club(self.finishes, self.club.division, this_season)

    @property
    def hall_of_fame(self) -> list[Farewell]:
        return hall_of_fame(self.series, self.club)


@dataclass(frozen=True)
class Rival(ClubView):
    """The next opponents, as they will take the field."""

    own: Club

    @property
    def danger(self) -> PlayerRow:
        """Of their starters, the season's top try scorer, or else the best."""
        seven = map(self.club.player, selection.team_sheet(self.club).ids[:STARTERS])
        return PlayerRow(max(seven, key=lambda player: (player.season.tries, player.worth)))

    @property
    def missing_star(self) -> PlayerRow | None:
        star = max(self.club.players, key=lambda player: player.worth)
        return None if star.available else PlayerRow(star)

    @property
    def comparison(self) -> str:
        gap = _starting_worth(self.club) - _starting_worth(self.own)
        if abs(gap) <= _LEVEL_WITHIN:
            return "On paper, their seven and yours are level."
        return "On paper, their seven are stronger." if gap > 0 else "On paper, your seven are stronger."


def _starting_worth(club: Club) -> float:
    return (
        sum(current_worth(club.player(each)) for each in selection.team_sheet(club).ids[:STARTERS]) / STARTERS
    )
