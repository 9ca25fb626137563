"""The skills in words."""

from rugby.engine.squad import Skill

_WORDS = {
    Skill.PASS: ("Pass", "Re-rolls a throw that is fumbled or inaccurate."),
    Skill.ACCURATE: ("Accurate", "+1 on every throw."),
    Skill.STRONG_ARM: ("Strong Arm", "+1 on a throw beyond quick range."),
    Skill.HAIL_MARY_PASS: (
        "Hail Mary Pass",
        "Can loft the ball towards any team-mate: never accurate, never intercepted.",
    ),
    Skill.NERVES_OF_STEEL: ("Nerves of Steel", "Ignores tackle zones when throwing and catching."),
    Skill.DUMP_OFF: ("Dump-Off", "Makes a quick pass as the tackle comes in, without the offload's −1."),
    Skill.SAFE_THROW: ("Safe Throw", "Cancels an interception by passing a plain test of passing."),
    Skill.STUNTY: ("Stunty", "A handicap: −1 on every throw."),
    Skill.CATCH: ("Catch", "Re-rolls a failed catch, pop or interception."),
    Skill.DIVING_CATCH: ("Diving Catch", "Can catch an inaccurate ball that comes down nearby."),
}


def skill_name(skill: Skill) -> str:
    return _WORDS[skill][0]


def skill_meaning(skill: Skill) -> str:
    return _WORDS[skill][1]
