"""Extreme squads that are legal under the points cap, and the settings that a search can vary."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from math import floor
from random import Random

from rugby.clubs import prices
from rugby.coaching.calibration.balance import TALENTS
from rugby.engine.selection import with_best_jobs
from rugby.engine.squad import (
    ATTRIBUTE_NAMES,
    BASIC_SKILLS,
    LINE_UP,
    MAX_ATTRIBUTE,
    MAX_SQUAD,
    MIN_ATTRIBUTE,
    STARTERS,
    TYPICAL_ATTRIBUTES,
    Attributes,
    Player,
    Position,
    Skill,
    Squad,
)

Cell = tuple[int, str]  # a place on the team sheet, and an attribute

POSITIONS = (*LINE_UP, Position.PROP, Position.HOOKER, Position.SCRUM_HALF, Position.CENTRE, Position.WING)
EVERYONE, SEVEN, BENCH = range(MAX_SQUAD), range(STARTERS), range(STARTERS, MAX_SQUAD)
FORWARDS, BACKS = range(3), range(3, STARTERS)
PROPS, HOOKER, HALF_BACKS, FLY_HALF, WING = (0, 2), 1, (3, 4), 4, 6

# Each cell rounds up at a level of its own, so that the cap can be spent to within a point or two.
_rng = Random(0)
_ROUNDING = {(place, name): _rng.random() for place in EVERYONE for name in ATTRIBUTE_NAMES}


@dataclass(frozen=True)
class Build:
    """A typical squad, but for what is given here. The rest rises or falls together to spend the cap."""

    fixed: Mapping[Cell, int] = field(default_factory=dict)
    shifts: Mapping[Cell, float] = field(default_factory=dict)
    skills: Mapping[int, tuple[Skill, ...]] = field(default_factory=dict)
    size: int = MAX_SQUAD

    @classmethod
    def like(cls, squad: Squad) -> "Build":
        """The same players, with nothing fixed."""
        shifts = {
            (place, name): getattr(squad.players[place].attributes, name) - _typical(place, name)
            for place, name in cells(range(len(squad.players)), *ATTRIBUTE_NAMES)
        }
        return cls({}, shifts, dict(enumerate(player.skills for player in squad.players)), len(squad.players))

    def squad(self) -> Squad:
        legal, too_dear = -2.0 * MAX_ATTRIBUTE, 2.0 * MAX_ATTRIBUTE
        for _ in range(13):
            level = (legal + too_dear) / 2
            if prices.squad_cost(self._players(level)) <= prices.CAP:
                legal = level
            else:
                too_dear = level
        if prices.squad_cost(players := self._players(legal)) > prices.CAP:
            raise ValueError("This build is over the cap even with nothing else.")
        return with_best_jobs("Build", players)

    def _players(self, level: float) -> list[Player]:
        return [
            Player(
                place + 1,
                f"Player {place + 1}",
                POSITIONS[place],
                Attributes(*(self._value(place, name, level) for name in ATTRIBUTE_NAMES)),
                self.skills.get(place, BASIC_SKILLS),
            )
            for place in range(self.size)
        ]

    def _value(self, place: int, name: str, level: float) -> int:
        if (cell := (place, name)) in self.fixed:
            return self.fixed[cell]
        value = _typical(place, name) + self.shifts.get(cell, 0) + level * (name in TALENTS)
        return min(max(floor(value + _ROUNDING[cell]), MIN_ATTRIBUTE), MAX_ATTRIBUTE)


def cells(places: Iterable[int], *names: str) -> list[Cell]:
    return [(place, name) for place in places for name in names]


def _typical(place: int, name: str) -> int:
    return int(getattr(TYPICAL_ATTRIBUTES[POSITIONS[place]], name))


def _set(places: Iterable[int], value: int, *names: str) -> dict[Cell, int]:
    return dict.fromkeys(cells(places, *names), value)


def _level_out(*names: str) -> dict[Cell, float]:
    """Shifts that make every position the same."""
    return {cell: 12 - _typical(*cell) for cell in cells(EVERYONE, *names)}


_EVERY_GIFT = tuple(skill for skill in Skill if skill is not Skill.STUNTY)
# One man takes most kicks, and one jumps for most balls.
_SPECIALISTS = (
    _set(EVERYONE, 4, "kicking", "jumping") | _set([HOOKER], 18, "jumping") | _set([FLY_HALF], 16, "kicking")
)
# Each attribute where it counts for most, and as little as will do elsewhere.
_TAILORED = (
    _set([WING], 20, "pace", "footwork", "strength")
    | _set(HALF_BACKS, 18, "passing")
    | _set(HALF_BACKS, 7, "strength")
    | _set(PROPS, 7, "passing")
    | _set(SEVEN, 13, "kicking", "jumping")
    | _set(SEVEN, 11, "aggression")
    | _set(BENCH, 7, "kicking", "jumping")
)

EXTREMES = {
    "all pace": Build(_set(SEVEN, 20, "pace")),
    "all strength": Build(_set(SEVEN, 20, "strength")),
    "all footwork": Build(_set(SEVEN, 20, "footwork")),
    "all hands": Build(_set(SEVEN, 18, "passing", "handling")),
    "one superstar": Build(_set([WING], 20, *TALENTS), skills={WING: _EVERY_GIFT}),
    "Stunty for all": Build(skills=dict.fromkeys(EVERYONE, (*BASIC_SKILLS, Skill.STUNTY))),
    "every skill": Build(skills=dict.fromkeys(SEVEN, _EVERY_GIFT)),
    "no skills": Build(skills=dict.fromkeys(EVERYONE, ())),
    "no bench": Build(size=STARTERS),
    "a token bench": Build(_set(BENCH, 6, *TALENTS), skills=dict.fromkeys(BENCH, ())),
    "no aggression": Build(_set(EVERYONE, 1, "aggression")),
    "all-rounders": Build(shifts=_level_out(*TALENTS)),
    "specialists": Build(_SPECIALISTS),
    "tailored": Build(_TAILORED, _level_out("pace", "footwork", "strength")),
}
