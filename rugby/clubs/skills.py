"""The skills in words. Their names come from a board game, so each is explained in rugby terms."""

from typing import NamedTuple

from rugby.engine.squad import Skill


class _Words(NamedTuple):
    name: str
    gist: str  # a few words, for a list of skills
    meaning: str


_WORDS = {
    Skill.PASS: _Words(
        "Pass",
        "reliable passer",
        "Rarely throws a bad one: a fumbled or wild pass is rolled again.",
    ),
    Skill.ACCURATE: _Words("Accurate", "finds the hands", "Puts the ball in the hands: +1 on every pass."),
    Skill.STRONG_ARM: _Words(
        "Strong Arm", "long passer", "Can spin it a long way: +1 on all but the shortest passes."
    ),
    Skill.HAIL_MARY_PASS: _Words(
        "Hail Mary Pass",
        "lobs it anywhere",
        "Can lob it over the defence towards any team-mate: never on target, never intercepted.",
    ),
    Skill.NERVES_OF_STEEL: _Words(
        "Nerves of Steel", "calm under pressure", "Passes and catches just as well with defenders close by."
    ),
    Skill.DUMP_OFF: _Words(
        "Dump-Off",
        "passes before contact",
        "Slips a pass away just before the tackle, without an offload’s −1.",
    ),
    Skill.SAFE_THROW: _Words(
        "Safe Throw",
        "hard to intercept",
        "Sees an interception coming, and stops it by winning a test of passing.",
    ),
    Skill.STUNTY: _Words("Stunty", "weak passer", "A weak passer, which is a handicap: −1 on every pass."),
    Skill.CATCH: _Words(
        "Catch", "safe hands", "Has safe hands: a dropped catch, pop or interception is rolled again."
    ),
    Skill.DIVING_CATCH: _Words(
        "Diving Catch", "rescues bad passes", "Can dive to rescue an off-target pass that comes down nearby."
    ),
}


def skill_name(skill: Skill) -> str:
    return _WORDS[skill].name


def skill_with_gist(skill: Skill) -> str:
    """Such as "Stunty (weak passer)", for a place that has no room for the whole meaning."""
    return f"{_WORDS[skill].name} ({_WORDS[skill].gist})"


def skill_meaning(skill: Skill) -> str:
    return _WORDS[skill].meaning
