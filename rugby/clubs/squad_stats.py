"""What a squad's numbers mean on the field, for the pages that show and edit them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from statistics import fmean

from rugby.clubs import prices
from rugby.clubs.line_up import CannotFieldError, TeamSheet, team_sheet
from rugby.clubs.models import Club, Player
from rugby.engine import squad as engine
from rugby.engine.chance import pass_dice
from rugby.engine.outcomes import PassOutcome
from rugby.engine.rules import laws
from rugby.engine.selection import Job, suitability
from rugby.engine.squad import BASIC_SKILLS, LINE_UP, MAX_ATTRIBUTE, STARTERS, Position, Squad
from rugby.engine.starter_clubs import STARTER_CLUBS

# The grade of the team-mate at the other end of the passes whose odds are shown, who has Pass and Catch.
TEAM_MATE_GRADE = 4
GRADED = ("passing", "handling")

_FORWARDS = LINE_UP.index(Position.SCRUM_HALF)


def _mean(players: Sequence[engine.Player], *names: str) -> float:
    return fmean(getattr(player.attributes, name) for player in players for name in names)


_MEASURES: dict[str, Callable[[Squad], float]] = {
    "Running": lambda squad: _mean(squad.players[:STARTERS], "pace", "footwork"),
    "Contact": lambda squad: _mean(squad.players[:STARTERS], "strength"),
    "Hands": lambda squad: _mean(squad.players[:STARTERS], "passing", "handling"),
    "Scrum": lambda squad: _mean(squad.players[:_FORWARDS], "strength"),
    "Air": lambda squad: _mean(squad.players[:STARTERS], "jumping"),
    "Boot": lambda squad: squad.players[squad.kicker].attributes.kicking,
    "Discipline": lambda squad: MAX_ATTRIBUTE + 1 - _mean(squad.players[:STARTERS], "aggression"),
}
_STRENGTH_MOVED_BY = {
    "pace": "Running",
    "footwork": "Running",
    "strength": "Contact",
    "kicking": "Boot",
    "jumping": "Air",
    "aggression": "Discipline",
}


@dataclass(frozen=True)
class Bar:
    """A figure on the attributes' scale, beside the usual one."""

    label: str
    value: float
    usual: float

    @property
    def width(self) -> str:
        return f"{self.value / MAX_ATTRIBUTE:.1%}"

    @property
    def mark(self) -> str:
        return f"{self.usual / MAX_ATTRIBUTE:.1%}"


@dataclass(frozen=True)
class Member:
    player: Player
    price: int
    place: int | None  # on the team sheet
    jobs: list[Job]

    @property
    def group(self) -> str:
        return "Not picked" if self.place is None else "Starting seven" if self.place < STARTERS else "Bench"


class Overview:
    """A club's players with their places and prices, its budget and its strengths."""

    cap = prices.CAP
    bench_divisor = prices.BENCH_DIVISOR

    def __init__(self, club: Club) -> None:
        players = list(club.players.all())
        self.sheet: TeamSheet | None = None
        self.why_no_side = ""
        try:
            self.sheet = team_sheet(club, players)
        except CannotFieldError as error:
            self.why_no_side = str(error)
        places = {pk: place for place, pk in enumerate(self.sheet.player_ids)} if self.sheet else {}
        jobs = self.sheet.jobs if self.sheet else {}
        self.members = [
            Member(p, prices.price(p.to_engine()), places.get(p.pk), [j for j in jobs if jobs[j] == p.pk])
            for p in sorted(players, key=lambda player: places.get(player.pk, len(places)))
        ]
        self._squad = self.sheet.squad.players if self.sheet else [player.to_engine() for player in players]
        self.cost = prices.squad_cost(self._squad)
        self.left = max(self.cap - self.cost, 0)
        self.over = max(self.cost - self.cap, 0)

    @property
    def strengths(self) -> list[Bar]:
        if self.sheet is None:
            return []
        return [Bar(label, measure(self.sheet.squad), _usual(label)) for label, measure in _MEASURES.items()]

    def surcharge(self, member: Member, name: str) -> int:
        """What the squad pays on top of the player's price for being its best at this."""
        if name not in prices.SPECIALIST_POINT_PRICES or member.place is None:
            return 0
        values = [getattr(player.attributes, name) for player in self._squad]
        return prices.specialist_price(name, max(values)) * (values.index(max(values)) == member.place)

    def member(self, player: Player) -> Member:
        return next(member for member in self.members if member.player.pk == player.pk)


@cache
def _usual(label: str) -> float:
    return fmean(_MEASURES[label](starter.squad) for starter in STARTER_CLUBS)


def attribute_bars(player: Player) -> list[Bar]:
    typical = engine.TYPICAL_ATTRIBUTES[Position(player.position)]
    return [Bar(name.title(), value, getattr(typical, name)) for name, value in player.attributes.items()]


def pass_table(player: Player) -> dict[str, tuple[float, float]]:
    """By range, the percentage of passes completed with the player throwing and catching, unmarked."""
    throws = pass_dice.pass_odds(
        pass_dice.grade(player.passing), TEAM_MATE_GRADE, player.skill_set, BASIC_SKILLS
    )
    catches = pass_dice.pass_odds(
        TEAM_MATE_GRADE, pass_dice.grade(player.handling), BASIC_SKILLS, player.skill_set
    )
    return {
        str(reach): (
            100 * float(throws[reach][PassOutcome.COMPLETE]),
            100 * float(catches[reach][PassOutcome.COMPLETE]),
        )
        for reach in throws
    }


def effects_of_attributes(overview: Overview, player: Player) -> dict[str, str]:
    """For each attribute, the figure that it moves, to be shown beside it."""
    strengths = {bar.label: f"side's {bar.label.lower()} {bar.value:.1f}" for bar in overview.strengths}
    throwing, catching = pass_table(player)["short"]
    return {
        **{name: strengths.get(label, "") for name, label in _STRENGTH_MOVED_BY.items()},
        "passing": f"short pass {throwing:.0f}%",
        "handling": f"short pass {catching:.0f}%",
    }


def grade_note(value: int) -> str:
    """Passing and handling count on the d6 in steps, so a manager wants to know where the next one is."""
    grade = pass_dice.grade(value)
    bound = laws.GRADE_BOUNDS[grade - 1]
    return f"Grade {grade}." if bound == MAX_ATTRIBUTE else f"Grade {grade}, next at {bound + 1}."


def rating(player: engine.Player, role: Position | Job) -> int:
    """How well the player suits a position or a job, on the attributes' scale."""
    return round(suitability(player.attributes, role) / 10)
