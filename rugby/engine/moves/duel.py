"""A runner against one defender: the RUN row's tests, and where the run ends."""

from functools import cache, lru_cache

from msgspec import Struct

from rugby.engine.athlete import Athlete
from rugby.engine.calls import Kind
from rugby.engine.chance.contest import SCALE, Contest, either
from rugby.engine.chance.names import Name
from rugby.engine.chance.reasons import Cause, Reason, non_zero, versus, worth_of
from rugby.engine.outcomes import RunOutcome
from rugby.engine.pitch.geometry import infield
from rugby.engine.referee.discipline import aggression_bonus
from rugby.engine.rules.edition import Edition
from rugby.engine.squad import MAX_ATTRIBUTE

# What each way of running tests first.
ATTRIBUTES = {Kind.RUN_SPACE: "pace", Kind.RUN_AROUND: "footwork", Kind.RUN_THROUGH: "strength"}
_EVASIONS = {Kind.RUN_SPACE: Name.PACE, Kind.RUN_AROUND: Name.FOOTWORK}


class Duel(Struct, frozen=True):
    """The runner is through if they win any of the tests, taken in order."""

    runner: Athlete
    defender: Athlete
    way: Kind
    tests: tuple[Contest[RunOutcome], ...]

    @property
    def chance(self) -> float:
        stopped = 1.0
        for test in self.tests:
            stopped *= test.weights[1] / SCALE
        return 1 - stopped


class Run(Struct, frozen=True):
    """A duel, and where it leaves the runner."""

    duel: Duel
    through_x: float
    stopped_x: float
    y: float
    smothered: bool = False  # if it is stopped: behind the gain line, and away from support


def duel_between(
    rules: Edition,
    runner: Athlete,
    defender: Athlete,
    way: Kind,
    percents: tuple[float, float],
    reasons: tuple[Reason, ...],
) -> Duel:
    """`percents` are for the first test, on which the reasons bear, and for breaking the tackle after it."""
    strength = runner.strength, defender.strength, defender.aggression
    if way not in _EVASIONS:
        return Duel(runner, defender, way, (_strength_test(rules, *strength, percents[0], reasons),))
    own, rival = getattr(runner, ATTRIBUTES[way]), getattr(defender, ATTRIBUTES[way])
    evasion = _evasion_test(rules, way, own, rival, percents[0], reasons)
    return Duel(runner, defender, way, (evasion, _strength_test(rules, *strength, percents[1], ())))


def edges(rules: Edition, runner: Athlete, defender: Athlete) -> tuple[int, int, int]:
    """What the two players add to the first test of each of `RUNS`, without building its contest."""
    pace, footwork, strength, aggression = _worths(rules)
    return (
        pace[runner.pace - defender.pace],
        footwork[runner.footwork - defender.footwork],
        strength[runner.strength - defender.strength] - aggression[defender.aggression],
    )


def heading(rules: Edition, y: float, defenders_y: float, way: Kind) -> float:
    """Where across the pitch a run from `y` ends. With the defender square on, the space is outside."""
    away = -infield(y) if abs(defenders_y - y) < 1 else 1 if y > defenders_y else -1
    return y + away * rules.sidestep_metres[way]


@cache
def _worths(rules: Edition) -> list[dict[int, int]]:
    """By the difference in pace, in footwork and in strength, and by the tackler's aggression."""
    numbers = range(-MAX_ATTRIBUTE, MAX_ATTRIBUTE + 1)
    return [
        *({by: worth_of(rules, attribute, by) for by in numbers} for attribute in ATTRIBUTES.values()),
        {aggression: aggression_bonus(rules, aggression) for aggression in numbers},
    ]


@lru_cache(maxsize=4096)
def _evasion_test(
    rules: Edition, way: Kind, own: int, rival: int, percent: float, reasons: tuple[Reason, ...]
) -> Contest[RunOutcome]:
    outcomes = (RunOutcome.CLEAN, RunOutcome.HELD)
    return either(_EVASIONS[way], outcomes, percent, versus(rules, ATTRIBUTES[way], own, rival), *reasons)


@lru_cache(maxsize=4096)
def _strength_test(
    rules: Edition, own: int, rival: int, aggression: int, percent: float, reasons: tuple[Reason, ...]
) -> Contest[RunOutcome]:
    hit = non_zero(Reason(Cause.TACKLERS_AGGRESSION, -aggression_bonus(rules, aggression), (aggression,)))
    outcomes = (RunOutcome.BROKE_THE_TACKLE, RunOutcome.TACKLED)
    return either(Name.STRENGTH, outcomes, percent, versus(rules, "strength", own, rival), *hit, *reasons)
