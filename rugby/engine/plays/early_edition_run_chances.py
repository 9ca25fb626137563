"""The chance that a run breaks the line in the first two editions, as `run.against_marker` would give it.

It is asked dozens of times a turn, so it adds up what the reasons come to and builds no contests.
"""

from functools import cache

from rugby.engine.athlete import Athlete
from rugby.engine.calls import RUNS, Kind
from rugby.engine.chance.contest import SCALE, shifted
from rugby.engine.chance.reasons import edge_of
from rugby.engine.moves.duel import edges
from rugby.engine.plays.run import opening
from rugby.engine.rules.edition import Edition


class RunChances:
    """For any runner and marker, with one opening."""

    def __init__(
        self, rules: Edition, defence: Kind, space: int, past_the_blitz: bool, advantage: bool
    ) -> None:
        self._rules = rules
        self._openings = [
            edge_of(opening(rules, way, defence, space, past_the_blitz, advantage)) for way in RUNS
        ]

    def of(self, runner: Athlete, marker: Athlete) -> tuple[float, float, float]:
        """For each of `RUNS`."""
        rules, players = self._rules, edges(self._rules, runner, marker)
        into_space, around, through = [
            shifted(rules.beat_marker_percent[way], own + given) / SCALE
            for way, own, given in zip(RUNS, players, self._openings, strict=True)
        ]
        last_chance = shifted(rules.break_tackle_percent, players[-1]) / SCALE
        return into_space + (1 - into_space) * last_chance, around + (1 - around) * last_chance, through


@cache
def runs_by_space(rules: Edition, defence: Kind, past_the_blitz: bool, advantage: bool) -> list[RunChances]:
    """For each whole number of metres, up to clear space."""
    spaces = range(rules.clear_space + 1)
    return [RunChances(rules, defence, space, past_the_blitz, advantage) for space in spaces]
