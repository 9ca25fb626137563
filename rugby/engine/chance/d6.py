"""The d6 tests of a pass: interception, throw and catch."""

from bisect import bisect_left
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from rugby.engine.chance.contest import Contest, Reason, counting, edge_of
from rugby.engine.rules import laws, tuning
from rugby.engine.squad import Skill

FACES = range(1, 7)
Skills = tuple[Skill, ...]
_remembered = lru_cache(maxsize=4096)


class D6Test(Struct, frozen=True):
    """One die, whose last outcome is the success, and the skill that re-rolls a failure, if he has it."""

    contest: Contest
    reroll: Skill | None
    chance: Fraction
    estimate: float  # the chance again, for sums that must be quick

    def chance_of(self, failure: str) -> Fraction:
        """That the test ends in this failure, after any re-roll."""
        reaches_last_roll = 1 - self.contest.chance(self.contest.outcomes[-1]) if self.reroll else 1
        return reaches_last_roll * self.contest.chance(failure)


def grade(attribute: int) -> int:
    return bisect_left(laws.GRADE_BOUNDS, attribute) + 1


def needed(attribute: int) -> int:
    return 7 - grade(attribute)


def range_of(metres: float) -> str | None:
    """None for a pass too long to throw."""
    for name, limit in tuning.RANGES.items():
        if metres <= limit:
            return name
    return None


@_remembered
def throw_test(
    passing: int, skills: Skills, range_: str, zones: int = 0, disadvantage: str = "", advantage: bool = False
) -> D6Test:
    """`disadvantage` names what makes it hard, such as "offload"."""
    modifiers = counting(
        (range_, laws.RANGE_MODIFIERS[range_]),
        (disadvantage, laws.DISADVANTAGE * bool(disadvantage)),
        ("after a miss-pass", laws.ADVANTAGE * advantage),
        (Skill.ACCURATE.label, int(Skill.ACCURATE in skills)),
        (Skill.STRONG_ARM.label, int(Skill.STRONG_ARM in skills and range_ != "quick")),
        (Skill.STUNTY.label, -(Skill.STUNTY in skills)),
    ) + _zones(zones, Skill.NERVES_OF_STEEL in skills)
    modifier = edge_of(modifiers)
    fumbles = sum(face == 1 or face + modifier <= 1 for face in FACES)
    accurate = sum(_succeeds(face, modifier, passing) for face in FACES[fumbles:])
    faces = {"fumbled": fumbles, "inaccurate": 6 - fumbles - accurate, "accurate": accurate}
    return _test("Throw", faces, ((f"passing {passing}", 0), *modifiers), Skill.PASS, skills)


@_remembered
def hail_mary_test(skills: Skills) -> D6Test:
    return _test("Hail Mary", {"fumbled": 1, "lofted": 5}, (), Skill.PASS, skills)


@_remembered
def catch_test(handling: int, skills: Skills, zones: int = 0, accurate: bool = True) -> D6Test:
    modifiers = counting(("straight to his hands", laws.ACCURATE_PASS_BONUS * accurate))
    modifiers += _zones(zones, Skill.NERVES_OF_STEEL in skills)
    return _plain("Catch", ("dropped", "caught"), "handling", handling, modifiers, skills)


@_remembered
def interception_test(handling: int, skills: Skills, zones: int = 0, miss_pass: bool = False) -> D6Test:
    difficulty = (
        ("cutting out a miss-pass", laws.MISS_PASS_INTERCEPTION)
        if miss_pass
        else ("interception", laws.INTERCEPTION)
    )
    modifiers = (difficulty, *_zones(zones, ignored=False))
    return _plain("Interception", ("missed", "intercepted"), "handling", handling, modifiers, skills)


@_remembered
def safe_throw_test(passing: int, skills: Skills) -> D6Test | None:
    if Skill.SAFE_THROW not in skills:
        return None
    return _plain(Skill.SAFE_THROW.label, ("failed", "saved"), "passing", passing, (), ())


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
) -> dict[str, dict[str, Fraction]]:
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
            "complete": thrown * throw.chance * catch.chance,
            "intercepted": intercepted,
            "fumbled": thrown * throw.chance_of("fumbled"),
            "inaccurate": thrown * throw.chance_of("inaccurate"),
            "dropped": thrown * throw.chance * (1 - catch.chance),
        }
    return table


def _attribute_of(grade_: int) -> int:
    if not 1 <= grade_ <= len(laws.GRADE_BOUNDS):
        raise ValueError(f"A grade is 1 to {len(laws.GRADE_BOUNDS)}, not {grade_}.")
    return laws.GRADE_BOUNDS[grade_ - 1]


def _succeeds(face: int, modifier: int, attribute: int) -> bool:
    return face == 6 or (face != 1 and face + modifier >= needed(attribute))


def _zones(zones: int, ignored: bool) -> tuple[Reason, ...]:
    if not zones:
        return ()
    phrase = "one tackle zone" if zones == 1 else f"{zones} tackle zones"
    worth = zones * laws.TACKLE_ZONE
    return ((phrase, worth), (Skill.NERVES_OF_STEEL.label, -worth)) if ignored else ((phrase, worth),)


def _plain(
    name: str,
    outcomes: tuple[str, str],
    attribute: str,
    value: int,
    modifiers: tuple[Reason, ...],
    skills: Skills,
) -> D6Test:
    successes = sum(_succeeds(face, edge_of(modifiers), value) for face in FACES)
    faces = {outcomes[0]: 6 - successes, outcomes[1]: successes}
    return _test(name, faces, ((f"{attribute} {value}", 0), *modifiers), Skill.CATCH, skills)


def _test(
    name: str, faces: dict[str, int], reasons: tuple[Reason, ...], reroll: Skill, skills: Skills
) -> D6Test:
    weights = tuple(faces.values())
    contest = Contest(name, tuple(faces), weights, reasons, needs=7 - weights[-1])
    once = Fraction(weights[-1], 6)
    chance = once + (1 - once) * once if reroll in skills else once
    return D6Test(contest, reroll if reroll in skills else None, chance, float(chance))
