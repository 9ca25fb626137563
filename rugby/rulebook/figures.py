"""Every number on the rules page, read from the engine's constants or worked out by its contests."""

from fractions import Fraction
from math import prod
from types import ModuleType
from typing import Any

from rugby.engine import squad
from rugby.engine.calls import DEFENCES, RUNS, Kind
from rugby.engine.chance import d6
from rugby.engine.chance.contest import SCALE, edge_of, shifted
from rugby.engine.plays import goal_kicking, run
from rugby.engine.rules import laws, tuning
from rugby.engine.squad import BASIC_SKILLS, Skill

_EXAMPLE_POINTS = 5


def rule_figures() -> dict[str, Any]:
    return {
        "laws": _constants(laws),
        "tuning": _constants(tuning),
        "squad": _constants(squad),
        "minutes": {
            "half": laws.HALF_SECONDS // 60,
            "sudden_death": laws.SUDDEN_DEATH_SECONDS // 60,
            "sin_bin": laws.SIN_BIN_SECONDS // 60,
        },
        "example": {"points": _EXAMPLE_POINTS, "percent": round(100 * shifted(50, _EXAMPLE_POINTS) / SCALE)},
        "skills": list(Skill),
        "grades": _grades(),
        "ranges": _ranges(),
        "breaks": _breaks(),
        "conversions": [_conversion(y) for y in (laws.MIDFIELD, laws.FIVE_METRES)],
    }


def _constants(module: ModuleType) -> dict[str, Any]:
    return {name: _for_template(value) for name, value in vars(module).items() if name.isupper()}


def _for_template(value: Any) -> Any:
    """A template can't look up a key with a hyphen or a space, and would print 10.0 as it is."""
    if isinstance(value, dict):
        return {
            str(key).replace("-", "_").replace(" ", "_"): _for_template(item) for key, item in value.items()
        }
    if isinstance(value, tuple):
        return [_for_template(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _percent(chance: Fraction | float) -> int:
    return round(100 * chance)


def _grades() -> list[dict[str, int]]:
    lowest = [squad.MIN_ATTRIBUTE, *(bound + 1 for bound in laws.GRADE_BOUNDS[:-1])]
    return [
        {"lowest": low, "highest": high, "needs": d6.needed(high)}
        for low, high in zip(lowest, laws.GRADE_BOUNDS, strict=True)
    ]


def _ranges() -> list[dict[str, Any]]:
    grade = d6.grade(tuning.ORDINARY_ATTRIBUTE)
    free = d6.pass_odds(grade, grade, BASIC_SKILLS, BASIC_SKILLS)
    blitzed = d6.pass_odds(grade, grade, BASIC_SKILLS, BASIC_SKILLS, thrower_zones=1, catcher_zones=1)
    return [
        {
            "name": name,
            "metres": round(metres),
            "modifier": laws.RANGE_MODIFIERS[name],
            "free": _percent(free[name]["complete"]),
            "blitzed": _percent(blitzed[name]["complete"]),
        }
        for name, metres in tuning.RANGES.items()
    ]


def _breaks() -> list[dict[str, Any]]:
    """The chance of a line break between equal players, for each way of running against each defence."""

    def chance(way: Kind, defence: Kind, space: int) -> int:
        edge = edge_of(run.opening(way, defence, space, False, False))
        wins = [shifted(tuning.BEAT_MARKER_PERCENT[way], edge)]
        if way is not Kind.RUN_THROUGH:
            wins.append(shifted(tuning.BREAK_TACKLE_PERCENT, 0))
        return _percent(1 - prod(1 - Fraction(weight, SCALE) for weight in wins))

    names = dict(zip(RUNS, ("Into space", "Around", "Through"), strict=True))
    return [
        {"space": space, "rows": [(names[way], [chance(way, d, space) for d in DEFENCES]) for way in RUNS]}
        for space in (0, tuning.CLEAR_SPACE // 2, tuning.CLEAR_SPACE)
    ]


def _conversion(y: float) -> int:
    return _percent(
        goal_kicking.shot(tuning.ORDINARY["kicking"], *goal_kicking.conversion_spot(y), "conversion").chance
    )
