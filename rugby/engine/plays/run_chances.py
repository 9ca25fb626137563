"""The chance that a run breaks the line, as `run.against_marker` would give it.

It is asked dozens of times a turn, so it looks up what the reasons come to and builds no contests.
"""

from functools import cache

from rugby.engine.athlete import Athlete
from rugby.engine.calls import RUNS, Kind
from rugby.engine.chance.contest import SCALE, shifted
from rugby.engine.chance.reasons import edge_of, worth_of
from rugby.engine.plays.run import opening
from rugby.engine.referee.discipline import aggression_bonus
from rugby.engine.rules.edition import Edition
from rugby.engine.squad import MAX_ATTRIBUTE

_INTO_SPACE, _AROUND, _THROUGH = RUNS
# In this order, a list made from them can be indexed by a difference, even a negative one.
_DIFFERENCES = (*range(MAX_ATTRIBUTE), *range(1 - MAX_ATTRIBUTE, 0))


class RunChances:
    """For any runner and marker, with one opening."""

    def __init__(
        self, rules: Edition, defence: Kind, space: int, past_the_blitz: bool, advantage: bool
    ) -> None:
        into_space, around, through = (
            edge_of(opening(rules, way, defence, space, past_the_blitz, advantage)) for way in RUNS
        )
        self._by_strength, self._aggression_bonuses = _strength_edges(rules)
        self._by_edge = _breaks(rules, through)
        self._by_pace = _evasions(rules, _INTO_SPACE, "pace", into_space)
        self._by_footwork = _evasions(rules, _AROUND, "footwork", around)

    def of(self, runner: Athlete, marker: Athlete) -> tuple[float, float, float]:
        """For each of `RUNS`."""
        edge = (
            self._by_strength[runner.strength - marker.strength] - self._aggression_bonuses[marker.aggression]
        )
        through, last_chance = self._by_edge[edge]
        into_space = self._by_pace[runner.pace - marker.pace]
        around = self._by_footwork[runner.footwork - marker.footwork]
        return into_space + (1 - into_space) * last_chance, around + (1 - around) * last_chance, through


@cache
def by_space(rules: Edition, defence: Kind, past_the_blitz: bool, advantage: bool) -> list[RunChances]:
    """For each whole number of metres, up to clear space."""
    spaces = range(rules.clear_space + 1)
    return [RunChances(rules, defence, space, past_the_blitz, advantage) for space in spaces]


@cache
def _evasions(rules: Edition, way: Kind, attribute: str, edge: int) -> list[float]:
    percent = rules.beat_marker_percent[way]
    return [shifted(percent, edge + worth_of(rules, attribute, by)) / SCALE for by in _DIFFERENCES]


@cache
def _strength_edges(rules: Edition) -> tuple[list[int], list[int]]:
    """What the difference in strength adds, and what the tackler's aggression takes off."""
    bonuses = [aggression_bonus(rules, aggression) for aggression in range(MAX_ATTRIBUTE + 1)]
    return [worth_of(rules, "strength", by) for by in _DIFFERENCES], bonuses


@cache
def _breaks(rules: Edition, opening_edge: int) -> dict[int, tuple[float, float]]:
    """By those two's edge: that a run through comes off, and that a runner held on another breaks free."""
    by_strength, bonuses = _strength_edges(rules)
    through, held = rules.beat_marker_percent[_THROUGH], rules.break_tackle_percent
    edges = range(min(by_strength) - max(bonuses), max(by_strength) - min(bonuses) + 1)
    return {
        edge: (shifted(through, edge + opening_edge) / SCALE, shifted(held, edge) / SCALE) for edge in edges
    }
