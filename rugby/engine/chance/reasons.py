"""Why a contest's odds are what they are. The words for each cause belong to the pages."""

from enum import StrEnum, auto
from functools import cache

from msgspec import Struct

from rugby.engine.rules.edition import Edition


class Cause(StrEnum):
    """A comment gives the arguments, where there are any."""

    RATED = auto()  # an attribute, its value
    VERSUS = auto()  # an attribute, the player's value, the rival's

    # Running
    SPACE = auto()  # metres
    CLEAR_SPACE = auto()
    LINE_HOLDS = auto()
    LINE_RUSHES_UP = auto()
    DRIFT_CLOSES = auto()
    AGAINST_THE_DRIFT = auto()
    PAST_THE_BLITZ = auto()
    AFTER_A_MISS_PASS = auto()
    RIGHT_GUESS = auto()
    DROPPED_BACK = auto()
    HEAD_START = auto()  # metres
    TO_THE_LINE = auto()  # metres
    MOVE_BEATS_THE_DEFENCE = auto()  # a `Move`, the defence
    DEFENCE_READS_THE_MOVE = auto()  # a `Move`, the defence
    LINE_STRETCHED = auto()  # the metres across from the carrier to the runner
    LINE_IS_SET = auto()
    OPEN_FIELD = auto()
    RUN_SUITS_THE_MOVE = auto()  # a `Move`
    TIMING_OF_THE_PASS = auto()  # the passer's passing
    SWEEPER_DRAWN = auto()
    SWEEPER_TAKES_THE_DUMMY = auto()

    # Contact
    TACKLERS_AGGRESSION = auto()  # its value
    TACKLERS_STRENGTH = auto()  # the tackler's, the carrier's
    CARRIERS_HANDLING = auto()  # its value
    TACKLERS_HANDLING = auto()  # its value
    PACK_STRENGTH = auto()  # the attack's total, the defence's
    PROPS_STRENGTH = auto()  # the attack's total, the defence's
    RUCK_STRENGTH = auto()  # the attack's total, the defence's
    RUCK_AGGRESSION = auto()
    SUPPORT_AWAY = auto()  # metres
    SMOTHERED = auto()
    METRES_TO_THE_BALL = auto()  # the attacker's, the defender's
    ATTACKS_AGGRESSION = auto()  # its mean
    DEFENCES_AGGRESSION = auto()  # its mean

    # Passing
    RANGE = auto()  # a `Range`
    HARD_STYLE = auto()  # a `PassStyle`
    SKILL = auto()  # a `Skill`
    TACKLE_ZONES = auto()  # how many
    ACCURATE_PASS = auto()
    INTERCEPTING = auto()
    INTERCEPTING_A_MISS_PASS = auto()

    # Kicking
    KICK_QUALITY = auto()  # a `Quality`
    AT_FULL_TILT = auto()
    LATE_CHASE = auto()
    LINE_TURNS = auto()
    BEHIND_THE_BLITZ = auto()
    LINE_DRIFTS = auto()
    TIME_TO_GET_UNDER = auto()
    METRES_OUT = auto()  # metres
    DEGREES_WIDE = auto()  # degrees
    DROP_GOAL = auto()


class Reason(Struct, frozen=True, array_like=True, gc=False, cache_hash=True):
    # A `Cause`. A record, and a turn that the first release stored, have the words here instead.
    cause: str
    # On a d6 test, pips on the die; on any other, points on the log-odds scale.
    worth: int
    arguments: tuple[int | str, ...] = ()


def edge_of(reasons: tuple[Reason, ...]) -> int:
    edge = 0
    for reason in reasons:
        edge += reason.worth
    return edge


def non_zero(*reasons: Reason) -> tuple[Reason, ...]:
    """Only the reasons that are worth something."""
    return tuple([reason for reason in reasons if reason.worth])


@cache
def worth_of(rules: Edition, attribute: str, difference: float) -> int:
    return round(difference * rules.attribute_weight[attribute])


@cache
def versus(rules: Edition, attribute: str, own: int, rival: int) -> Reason:
    return Reason(Cause.VERSUS, worth_of(rules, attribute, own - rival), (attribute, own, rival))


@cache
def rated(rules: Edition, attribute: str, value: int) -> Reason:
    """An attribute tested alone is measured against an ordinary professional's."""
    worth = worth_of(rules, attribute, value - rules.ordinary[attribute])
    return Reason(Cause.RATED, worth, (attribute, value))


@cache
def after_a_miss_pass(rules: Edition, attribute: str) -> Reason:
    """The advantage on a run or a kick that tests this attribute."""
    if rules.advantage_is_attribute_points:
        return Reason(Cause.AFTER_A_MISS_PASS, worth_of(rules, attribute, rules.advantage_points))
    return Reason(Cause.AFTER_A_MISS_PASS, rules.advantage_points)
