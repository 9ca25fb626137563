"""What a manager can say: a call for one turn, and standing orders."""

from enum import StrEnum

from msgspec import Struct


class Kind(StrEnum):
    LEAVE = "leave"  # leave it to the player

    # Kick-off or drop-out. The target is the Chaser's lane.
    KICK_OFF_LONG = "kick-off-long"
    KICK_OFF_SHORT = "kick-off-short"
    # All that the receiving side has to say at half-time: that it is ready.
    SECOND_HALF = "second-half"

    # Ball in hand, and against the Sweeper.
    RUN_SPACE = "run-space"
    RUN_AROUND = "run-around"
    RUN_THROUGH = "run-through"

    # Against the Sweeper, with a team-mate in support.
    DRAW_PASS = "draw-pass"

    # Ball in hand. The target is a team-mate's id.
    PASS = "pass"
    MISS_PASS = "miss-pass"
    POP = "pop"
    HAIL_MARY = "hail-mary"
    SWITCH = "switch"

    KICK_LONG = "kick-long"
    KICK_SHORT = "kick-short"
    KICK_TOUCH = "kick-touch"
    DROP_GOAL = "drop-goal"

    HOLD = "hold"
    BLITZ = "blitz"
    DRIFT = "drift"
    DROP_BACK = "drop-back"

    # The Sweeper's guess at a line break.
    EXPECT_SPACE = "expect-space"
    EXPECT_AROUND = "expect-around"
    EXPECT_THROUGH = "expect-through"
    EXPECT_PASS = "expect-pass"

    PENALTY_GOAL = "penalty-goal"
    PENALTY_SCRUM = "penalty-scrum"
    PENALTY_TAP = "penalty-tap"
    PENALTY_TOUCH = "penalty-touch"


RUNS = (Kind.RUN_SPACE, Kind.RUN_AROUND, Kind.RUN_THROUGH)
PASSES = (Kind.PASS, Kind.MISS_PASS, Kind.POP, Kind.HAIL_MARY, Kind.SWITCH)
KICKS = (Kind.KICK_LONG, Kind.KICK_SHORT, Kind.KICK_TOUCH, Kind.DROP_GOAL)
DEFENCES = (Kind.HOLD, Kind.BLITZ, Kind.DRIFT, Kind.DROP_BACK)
GUESSES = (Kind.EXPECT_SPACE, Kind.EXPECT_AROUND, Kind.EXPECT_THROUGH)  # one for each of `RUNS`
TWO_ON_ONE_GUESSES = (*GUESSES, Kind.EXPECT_PASS)  # every guess that a Sweeper can make


class Lane(StrEnum):
    """Where the Chaser goes, as the kicking side sees it."""

    LEFT = "left"
    MIDDLE = "middle"
    RIGHT = "right"


LANES = tuple(Lane)  # a kick-off's target indexes this

NO_TARGET = -1


class Call(Struct, frozen=True, array_like=True):
    kind: Kind
    target: int = NO_TARGET

    @property
    def code(self) -> str:
        """The call as a short word, such as "hold" or "pass:6". Look one up among the legal calls."""
        return str(self.kind) if self.target == NO_TARGET else f"{self.kind}:{self.target}"


LEAVE = Call(Kind.LEAVE)


class IllegalCallError(ValueError):
    """A side made a call that it can't make at this moment."""


class Contact(StrEnum):
    PLAYERS_CHOICE = "players-choice"
    OFFLOAD = "offload"
    GO_TO_GROUND = "go-to-ground"


class Replacement(Struct, frozen=True):
    off: int
    on: int


class Orders(Struct, frozen=True):
    """A side's standing orders. They are secret, so they come with each turn and are no part of the state."""

    contact: Contact = Contact.PLAYERS_CHOICE
    replacements: tuple[Replacement, ...] = ()
