"""Every number on the rules page, read from the engine's constants or worked out by its contests."""

from collections.abc import Mapping
from fractions import Fraction
from types import ModuleType
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from rugby.coaching.computer import ABILITIES
from rugby.engine import squad
from rugby.engine.chance import pass_dice
from rugby.engine.chance.contest import SCALE, shifted
from rugby.engine.outcomes import GoalAttempt, PassOutcome
from rugby.engine.plays import goal_kicking, ruck
from rugby.engine.rules import laws
from rugby.engine.rules.edition import Edition, Length
from rugby.engine.rules.editions import LATEST, rules_of
from rugby.engine.squad import BASIC_SKILLS, Skill
from rugby.rulebook import matchups

_EXAMPLE_POINTS = 5


def rule_figures(rules: Edition = LATEST) -> dict[str, Any]:
    short = rules_of(length=Length.SHORT)
    return {
        "laws": _constants(laws),
        "rules": _for_template(rules),
        "squad": _constants(squad),
        "minutes": {
            "half": rules.half_seconds // 60,
            "sudden_death": laws.SUDDEN_DEATH_SECONDS // 60,
            "sin_bin": rules.sin_bin_seconds // 60,
        },
        "short": {"half": _duration(short.half_seconds), "sin_bin": _duration(short.sin_bin_seconds)},
        "example": {"points": _EXAMPLE_POINTS, "percent": round(100 * shifted(50, _EXAMPLE_POINTS) / SCALE)},
        "skills": list(Skill),
        "grades": _grades(),
        "ranges": _ranges(rules),
        "cycle": matchups.cycle(),
        "matchups": matchups.matchup_table(),
        "ruck_lost": {
            "smothered": _percent(ruck.chance_of_a_turnover(rules, True)),
            "otherwise": _percent(ruck.chance_of_a_turnover(rules, False)),
        },
        "levels": {
            level: {"habit_percent": _percent(ability.habit_share), "patience": ability.patience}
            for level, ability in ABILITIES.items()
        },
        "conversions": [_conversion(rules, y) for y in (laws.MIDFIELD, laws.FIVE_METRES)],
    }


def _constants(module: ModuleType) -> dict[str, Any]:
    return {name: _for_template(value) for name, value in vars(module).items() if name.isupper()}


def _for_template(value: Any) -> Any:
    """A template can't look up a key with a hyphen or a space, and would print 10.0 as it is."""
    if isinstance(value, Struct):
        value = asdict(value)
    if isinstance(value, Mapping):
        return {
            str(key).replace("-", "_").replace(" ", "_"): _for_template(item) for key, item in value.items()
        }
    if isinstance(value, tuple):
        return [_for_template(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _duration(seconds: int) -> str:
    minutes, rest = divmod(seconds, 60)
    return f"{seconds} seconds" if minutes < 2 else f"{minutes} minutes" + f" {rest} seconds" * bool(rest)


def _percent(chance: Fraction | float) -> int:
    return round(100 * chance)


def _grades() -> list[dict[str, int]]:
    lowest = [squad.MIN_ATTRIBUTE, *(bound + 1 for bound in laws.GRADE_BOUNDS[:-1])]
    return [
        {"lowest": low, "highest": high, "needs": pass_dice.needed(high)}
        for low, high in zip(lowest, laws.GRADE_BOUNDS, strict=True)
    ]


def _ranges(rules: Edition) -> list[dict[str, Any]]:
    grade = pass_dice.grade(rules.ordinary_attribute)
    free = pass_dice.pass_odds(grade, grade, BASIC_SKILLS, BASIC_SKILLS)
    blitzed = pass_dice.pass_odds(grade, grade, BASIC_SKILLS, BASIC_SKILLS, thrower_zones=1, catcher_zones=1)
    return [
        {
            "name": name,
            "metres": round(metres),
            "modifier": laws.RANGE_MODIFIERS[name],
            "free": _percent(free[name][PassOutcome.COMPLETE]),
            "blitzed": _percent(blitzed[name][PassOutcome.COMPLETE]),
        }
        for name, metres in rules.ranges.items()
    ]


def _conversion(rules: Edition, y: float) -> int:
    spot = goal_kicking.conversion_spot(rules, y)
    return _percent(goal_kicking.shot(rules, rules.ordinary["kicking"], *spot, GoalAttempt.CONVERSION).chance)
