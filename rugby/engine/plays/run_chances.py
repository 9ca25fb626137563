"""The chance that a run breaks the line, as `run.against_marker` would give it.

It is asked dozens of times a turn, so it looks up what the reasons come to and builds no contests.
"""

from functools import cache, lru_cache

from rugby.engine.athlete import Athlete
from rugby.engine.calls import RUNS, Kind
from rugby.engine.chance.contest import SCALE, shifted
from rugby.engine.chance.reasons import edge_of, worth_of
from rugby.engine.plays.run import opening
from rugby.engine.referee.discipline import bite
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
        self._rules, self._through = rules, through
        self._by_pace = _evasions(rules, _INTO_SPACE, "pace", into_space)
        self._by_footwork = _evasions(rules, _AROUND, "footwork", around)

    def of(self, runner: Athlete, marker: Athlete) -> tuple[float, float, float]:
        """For each of `RUNS`."""
        through, last_chance = _strength(
            self._rules, runner.strength - marker.strength, marker.aggression, self._through
        )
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


@lru_cache(maxsize=16384)
def _strength(rules: Edition, difference: int, aggression: int, opening_edge: int) -> tuple[float, float]:
    """That a run through comes off, and that a runner who is held on another breaks the tackle."""
    edge = worth_of(rules, "strength", difference) - bite(rules, aggression)
    through = shifted(rules.beat_marker_percent[_THROUGH], edge + opening_edge)
    return through / SCALE, shifted(rules.break_tackle_percent, edge) / SCALE
