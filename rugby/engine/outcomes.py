"""The codes for how things turn out. Contests are rolled on them, and events report them.

Records hold the values, so a value never changes, even where it reads like English.
"""

from enum import StrEnum


class Quality(StrEnum):
    EXCELLENT = "excellent"
    GOOD = "good"
    POOR = "poor"


class Party(StrEnum):
    """Who wins a contest for the ball, or gives away a penalty in it."""

    ATTACK = "attack"
    DEFENCE = "defence"
    NEITHER = "neither"  # wins the ball
    NONE = "none"  # is penalised


class Formation(StrEnum):
    """What the sides line up for."""

    KICK_OFF = "kick-off"
    DROP_OUT = "drop-out"
    SCRUM = "scrum"
    LINE_OUT = "line-out"
    PENALTY = "penalty"
    CONVERSION = "conversion"
    OPEN_PLAY = "open play"


class Field(StrEnum):
    """How ready the defence is for the next move."""

    USUAL = "usual"
    SET = "set"  # it has had time to mark man for man, as at a penalty
    OPEN = "open"  # the forwards are tied into a scrum, or a kick has turned the line


class HighBall(StrEnum):
    CAUGHT = "caught"
    KNOCKED_BACK = "knocked back"
    KNOCKED_ON = "knocked on"


class RunOutcome(StrEnum):
    CLEAN = "clean"  # never touched
    HELD = "held"  # never a run's last outcome: the test of strength follows
    BROKE_THE_TACKLE = "broke the tackle"
    TACKLED = "tackled"


class TackleOutcome(StrEnum):
    HELD = "held"
    DUMP_OFF = "dump-off"
    CARRIER_KNOCKS_ON = "carrier knocks on"
    TACKLER_KNOCKS_ON = "tackler knocks on"
    IN_TOUCH = "in touch"
    IN_OWN_IN_GOAL = "in own in-goal"
    # Over the try line.
    HELD_UP = "held up"
    GROUNDED = "grounded"


class PassStyle(StrEnum):
    PASS = "pass"
    MISS_PASS = "miss-pass"
    POP = "pop"
    OFFLOAD = "offload"
    DUMP_OFF = "dump-off"
    HAIL_MARY = "hail-mary"
    SWITCH = "switch"  # a pop to a runner who cuts back
    DRAW_AND_PASS = "draw-and-pass"  # on a line break


class Range(StrEnum):
    QUICK = "quick"
    SHORT = "short"
    LONG = "long"
    BOMB = "bomb"
    UNMEASURED = ""  # a pop or a Hail Mary


class PassOutcome(StrEnum):
    COMPLETE = "complete"
    INTERCEPTED = "intercepted"
    FUMBLED = "fumbled"
    INACCURATE = "inaccurate"
    DROPPED = "dropped"


class D6Outcome(StrEnum):
    # The throw.
    FUMBLED = "fumbled"
    INACCURATE = "inaccurate"
    ACCURATE = "accurate"
    LOFTED = "lofted"
    # The catch.
    DROPPED = "dropped"
    CAUGHT = "caught"
    # The interception.
    MISSED = "missed"
    INTERCEPTED = "intercepted"
    # Safe Throw.
    FAILED = "failed"
    SAVED = "saved"


class Spill(StrEnum):
    FORWARD_PASS = "forward pass"
    KNOCK_ON = "knock-on"
    LOOSE = "loose"


class Bounce(StrEnum):
    TRUE = "true"
    HOLDS_UP = "holds up"
    RUNS_ON = "runs on"
    LEFT = "left"
    RIGHT = "right"


class Landing(StrEnum):
    IN_PLAY = "in play"
    IN_TOUCH = "in touch"
    OUT_ON_THE_FULL = "out on the full"
    DEAD = "dead"


class GoalAttempt(StrEnum):
    CONVERSION = "conversion"
    PENALTY_GOAL = "penalty goal"
    DROP_GOAL = "drop goal"


class GoalOutcome(StrEnum):
    OVER = "over"
    WIDE = "wide"
    SHORT = "short"


class Offence(StrEnum):
    """Where a penalty was given away."""

    RESTART = "restart"
    SCRUM = "scrum"
    LINE_OUT = "line-out"
    TACKLE = "tackle"
    RUCK = "ruck"
    LOOSE_BALL = "loose ball"
    DELIBERATE_KNOCK_ON = "deliberate knock-on"


class Card(StrEnum):
    NONE = "none"
    YELLOW = "yellow"
    SECOND_YELLOW = "second yellow"  # which is a red too
    RED = "red"


class Injury(StrEnum):
    NONE = "none"
    KNOCK = "knock"
    FORCED_OFF = "forced off"


class Intent(StrEnum):
    """What a carrier who is left to it chooses to do."""

    RUN = "run"
    PASS = "pass"
    KICK = "kick"


class Either(StrEnum):
    """The outcomes of the two-way contests that no event reports by name, in their pairs."""

    HOME, AWAY = "home", "away"
    FELL_SHORT, WENT_TEN = "fell short", "went ten"
    CHASER, RECEIVER = "chaser", "receiver"
    NOT_STRAIGHT, STRAIGHT = "not straight", "straight"
    GETS_THERE, TOO_LATE = "gets there", "too late"
    DELIBERATE, FAIR_ATTEMPT = "deliberate", "fair attempt"
    GETS_AWAY, CAUGHT = "gets away", "caught"
    IN_TOUCH, STAYS_IN = "in touch", "stays in"
    PASSES, GOES_TO_GROUND = "passes", "goes to ground"
    TOUCHES_DOWN, PLAYS_ON = "touches down", "plays on"
