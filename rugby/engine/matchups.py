"""Which call beats which, from the third edition on.

Carry beats Blitz, Blitz beats Switch, Switch beats Drift, Drift beats Wide, Wide beats Hold and Hold beats
Carry, so no call is safe. What each result is worth is among an edition's numbers.
"""

from enum import StrEnum

from rugby.engine.calls import DEFENCES, KICKS, RUNS, TWO_ON_ONE_GUESSES, Kind


class Move(StrEnum):
    """The four things that a side can do with the ball in hand. Each has several calls."""

    CARRY = "carry"
    WIDE = "wide"
    SWITCH = "switch"
    KICK = "kick"


class Matchup(StrEnum):
    THROUGH = "through"  # the attack has read the defence
    EVEN = "even"
    SMOTHERED = "smothered"  # the defence has read the attack


MOVE_OF = {
    **dict.fromkeys((*RUNS, Kind.POP), Move.CARRY),
    **dict.fromkeys((Kind.PASS, Kind.MISS_PASS, Kind.HAIL_MARY), Move.WIDE),
    Kind.SWITCH: Move.SWITCH,
    **dict.fromkeys(KICKS, Move.KICK),
}
RUNNING_MOVES = (Move.CARRY, Move.WIDE, Move.SWITCH)
MAIN_DEFENCES = (Kind.HOLD, Kind.BLITZ, Kind.DRIFT)

_THROUGH, _EVEN, _SMOTHERED = Matchup
MATCHUPS = {
    move: dict(zip(DEFENCES, row, strict=True))
    for move, row in {
        # Against Hold, Blitz, Drift and Drop back.
        Move.CARRY: (_SMOTHERED, _THROUGH, _EVEN, _EVEN),
        Move.WIDE: (_THROUGH, _EVEN, _SMOTHERED, _THROUGH),
        Move.SWITCH: (_EVEN, _SMOTHERED, _THROUGH, _EVEN),
        Move.KICK: (_EVEN, _THROUGH, _EVEN, _SMOTHERED),
    }.items()
}
# The guess with which the Sweeper reads each call on a line break.
RIGHT_GUESS = dict(zip((*RUNS, Kind.DRAW_PASS), TWO_ON_ONE_GUESSES, strict=True))


def matchup(call: Kind, reply: Kind) -> Matchup:
    """How a call fares against a defence, or against a Sweeper's guess."""
    if reply not in DEFENCES:
        if reply is RIGHT_GUESS[call]:
            return Matchup.SMOTHERED
        # A Sweeper who has gone for the wrong player is worse off than one who expected another run.
        return Matchup.THROUGH if call is Kind.DRAW_PASS or reply is Kind.EXPECT_PASS else Matchup.EVEN
    if call is Kind.KICK_TOUCH or (call is Kind.DROP_GOAL and reply is not Kind.BLITZ):
        return Matchup.EVEN  # There is no chase for the defence to cover.
    return MATCHUPS[MOVE_OF[call]][reply]
