"""The ways that a call can leave the play. Their chances are the engine's, and their worth is fitted."""

from enum import IntEnum, auto


class Ending(IntEnum):
    """For the side that had the ball."""

    TRY = 0
    GOAL = auto()
    MISSED_GOAL = auto()

    LINE_BREAK = auto()
    LINE_BREAK_INTO_COVER = auto()  # against a line that has dropped back
    PAST_THE_SWEEPER = auto()
    TACKLED = auto()
    SMOTHERED = auto()
    TACKLED_BY_THE_SWEEPER = auto()
    TACKLED_OVER_THE_LINE = auto()

    PASS_ARRIVES = auto()
    SPILLED = auto()
    INTERCEPTED = auto()

    KICK_REGATHERED = auto()
    KICK_FIELDED = auto()
    KICK_INTO_THE_IN_GOAL = auto()  # and they get there first, or it runs dead

    RESTART_WON = auto()
    RESTART_RECEIVED = auto()
    TAPPED = auto()
    SCRUM_WON = auto()
    SCRUM_LOST = auto()
    OWN_SET_PIECE = auto()
    THEIR_SET_PIECE = auto()
    HALF_ENDS = auto()  # the ball goes dead after time

    # These are no endings of their own, but add to what another is worth. In a forecast, each has that
    # ending's chance times how much it applies, from 0 to 1.
    RECEIVERS_OPENING = auto()  # the chance that the receiver's best run breaks a line that holds
    RECEIVERS_OPENING_SQUARED = auto()  # the rival's next call takes more from a middling opening
    OPENING_FURTHER_OUT = auto()  # how much better it is to pass again
    RECEIVER_NEAR_TOUCH = auto()
    BREAK_OUT_WIDE = auto()  # from the middle of the pitch to a touchline
    RUCK_OUT_WIDE = auto()


# Each ending with its chance, and how far up the pitch it leaves the ball.
Forecast = list[tuple[Ending, float, float]]
