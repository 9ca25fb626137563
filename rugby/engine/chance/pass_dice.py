"""The tests of a pass, each rolled on one six-sided die (a d6): interception, throw and catch."""

from bisect import bisect_left
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from rugby.engine.chance.contest import Contest
from rugby.engine.chance.names import Name
from rugby.engine.chance.reasons import Cause, Reason, edge_of, non_zero
from rugby.engine.outcomes import D6Outcome, PassOutcome, PassStyle, Range
from rugby.engine.rules import laws
from rugby.engine.rules.edition import Edition
from rugby.engine.squad import Skill

FACES = range(1, 7)
Skills = tuple[Skill, ...]
SHORTER_RANGES = (Range.QUICK, Range.SHORT)  # all that a player will try unless told to
_AT_A_DISADVANTAGE = (PassStyle.MISS_PASS, PassStyle.OFFLOAD)
_cached = lru_cache(maxsize=4096)


class D6Test(Struct, frozen=True):
    """One die, whose last outcome is the success, and the skill that re-rolls a failure, if he has it."""

    contest: Contest[D6Outcome]
    reroll: Skill | None
    chance: Fraction
    estimate: float  # the chance again, for sums that must be quick

    def chance_of(self, failure: D6Outcome) -> Fraction:
        """That the test ends in this failure, after any re-roll."""
        reaches_last_roll = 1 - self.contest.chance(self.contest.outcomes[-1]) if self.reroll else 1
        return reaches_last_roll * self.contest.chance(failure)


def grade(attribute: int) -> int:
    return bisect_left(laws.GRADE_BOUNDS, attribute) + 1


def needed(attribute: int) -> int:
    return 7 - grade(attribute)


def range_of(rules: Edition, metres: float) -> Range | None:
    """None for a pass too long to throw."""
    for name, limit in rules.ranges.items():
        if metres <= limit:
            return name
    return None


@_cached
def throw_test(
    passing: int,
    skills: Skills,
    range_: Range,
    zones: int = 0,
    style: PassStyle = PassStyle.PASS,
    advantage: bool = False,
) -> D6Test:
    modifiers = non_zero(
        Reason(Cause.RANGE, laws.RANGE_MODIFIERS[range_], (range_,)),
        Reason(Cause.HARD_STYLE, laws.DISADVANTAGE * (style in _AT_A_DISADVANTAGE), (style,)),
        Reason(Cause.AFTER_A_MISS_PASS, laws.ADVANTAGE * advantage),
        _skill(Skill.ACCURATE, 1, skills),
        _skill(Skill.STRONG_ARM, int(range_ != Range.QUICK), skills),
        _skill(Skill.STUNTY, -1, skills),
    ) + _zones(zones, skills)
    modifier = edge_of(modifiers)
    fumbles = sum(face == 1 or face + modifier <= 1 for face in FACES)
    accurate = sum(_succeeds(face, modifier, passing) for face in FACES[fumbles:])
    faces = {
        D6Outcome.FUMBLED: fumbles,
        D6Outcome.INACCURATE: 6 - fumbles - accurate,
        D6Outcome.ACCURATE: accurate,
    }
    return _test(Name.THROW, faces, (_graded_on("passing", passing), *modifiers), Skill.PASS, skills)


@_cached
def hail_mary_test(skills: Skills) -> D6Test:
    return _test(Name.HAIL_MARY, {D6Outcome.FUMBLED: 1, D6Outcome.LOFTED: 5}, (), Skill.PASS, skills)


@_cached
def catch_test(handling: int, skills: Skills, zones: int = 0, accurate: bool = True) -> D6Test:
    modifiers = non_zero(Reason(Cause.ACCURATE_PASS, laws.ACCURATE_PASS_BONUS * accurate)) + _zones(
        zones, skills
    )
    outcomes = (D6Outcome.DROPPED, D6Outcome.CAUGHT)
    return _plain(Name.CATCH, outcomes, "handling", handling, modifiers, skills)


@_cached
def interception_test(handling: int, skills: Skills, zones: int = 0, miss_pass: bool = False) -> D6Test:
    difficulty = (
        Reason(Cause.INTERCEPTING_A_MISS_PASS, laws.MISS_PASS_INTERCEPTION)
        if miss_pass
        else Reason(Cause.INTERCEPTING, laws.INTERCEPTION)
    )
    modifiers = (difficulty, *_zones(zones, skills=()))  # Nerves of Steel is no help here
    outcomes = (D6Outcome.MISSED, D6Outcome.INTERCEPTED)
    return _plain(Name.INTERCEPTION, outcomes, "handling", handling, modifiers, skills)


@_cached
def safe_throw_test(passing: int, skills: Skills) -> D6Test | None:
    if Skill.SAFE_THROW not in skills:
        return None
    return _plain(Name.SAFE_THROW, (D6Outcome.FAILED, D6Outcome.SAVED), "passing", passing, (), ())


def chance_of_interception(interception: D6Test, safe_throw: D6Test | None) -> Fraction:
    return interception.chance * (1 - safe_throw.chance if safe_throw else 1)


def pass_odds(
    thrower_grade: int = 3,
    catcher_grade: int = 3,
    thrower_skills: Iterable[Skill] = (),
    catcher_skills: Iterable[Skill] = (),
    *,
    thrower_zones: int = 0,
    catcher_zones: int = 0,
    interceptor_grade: int | None = None,
    interceptor_skills: Iterable[Skill] = (),
    interceptor_zones: int = 0,
) -> dict[Range, dict[PassOutcome, Fraction]]:
    """For each range, the share of all attempts that ends each way."""
    passing, skills = _attribute_of(thrower_grade), tuple(thrower_skills)
    catch = catch_test(_attribute_of(catcher_grade), tuple(catcher_skills), catcher_zones)
    intercepted = Fraction(0)
    if interceptor_grade is not None:
        attempt = interception_test(
            _attribute_of(interceptor_grade), tuple(interceptor_skills), interceptor_zones
        )
        intercepted = chance_of_interception(attempt, safe_throw_test(passing, skills))
    thrown = 1 - intercepted
    table = {}
    for range_ in laws.RANGE_MODIFIERS:
        throw = throw_test(passing, skills, range_, thrower_zones)
        table[range_] = {
            PassOutcome.COMPLETE: thrown * throw.chance * catch.chance,
            PassOutcome.INTERCEPTED: intercepted,
            PassOutcome.FUMBLED: thrown * throw.chance_of(D6Outcome.FUMBLED),
            PassOutcome.INACCURATE: thrown * throw.chance_of(D6Outcome.INACCURATE),
            PassOutcome.DROPPED: thrown * throw.chance * (1 - catch.chance),
        }
    return table


def _attribute_of(grade_: int) -> int:
    if not 1 <= grade_ <= len(laws.GRADE_BOUNDS):
        raise ValueError(f"A grade is 1 to {len(laws.GRADE_BOUNDS)}, not {grade_}.")
    return laws.GRADE_BOUNDS[grade_ - 1]


def _succeeds(face: int, modifier: int, attribute: int) -> bool:
    return face == 6 or (face != 1 and face + modifier >= needed(attribute))


def _skill(skill: Skill, worth: int, skills: Skills) -> Reason:
    return Reason(Cause.SKILL, worth * (skill in skills), (skill,))


def _zones(zones: int, skills: Skills) -> tuple[Reason, ...]:
    worth = zones * laws.TACKLE_ZONE
    return non_zero(
        Reason(Cause.TACKLE_ZONES, worth, (int(zones),)), _skill(Skill.NERVES_OF_STEEL, -worth, skills)
    )


def _graded_on(attribute: str, value: int) -> Reason:
    """The attribute sets the number to reach, and adds nothing to the die."""
    return Reason(Cause.RATED, 0, (attribute, value))


def _plain(
    name: Name,
    outcomes: tuple[D6Outcome, D6Outcome],
    attribute: str,
    value: int,
    modifiers: tuple[Reason, ...],
    skills: Skills,
) -> D6Test:
    successes = sum(_succeeds(face, edge_of(modifiers), value) for face in FACES)
    faces = {outcomes[0]: 6 - successes, outcomes[1]: successes}
    return _test(name, faces, (_graded_on(attribute, value), *modifiers), Skill.CATCH, skills)


def _test(
    name: Name, faces: dict[D6Outcome, int], reasons: tuple[Reason, ...], reroll: Skill, skills: Skills
) -> D6Test:
    weights = tuple(faces.values())
    contest = Contest(name, tuple(faces), weights, reasons, needs=7 - weights[-1])
    once = Fraction(weights[-1], 6)
    chance = once + (1 - once) * once if reroll in skills else once
    return D6Test(contest, reroll if reroll in skills else None, chance, float(chance))
