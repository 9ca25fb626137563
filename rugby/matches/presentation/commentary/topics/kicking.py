"""Kicks from hand, and the ball made dead."""

from rugby.engine import events as e
from rugby.engine.calls import Kind
from rugby.engine.outcomes import (
    Landing,
)
from rugby.matches.presentation.commentary.topic import Topic

# A kick for touch that gains less than this is not worth measuring.
_WORTH_MEASURING = 5

IN_PLAY = {
    Kind.KICK_LONG: Topic(
        "{kicker} kicks it {metres} m downfield.",
        "{kicker} puts boot to ball: {metres} m.",
        "{kicker} kicks long, and the chase is on.",
        "A long punt from {kicker}.",
    ),
    Kind.KICK_SHORT: Topic(
        "{kicker} chips over the top.",
        "A little dink in behind from {kicker}.",
        "{kicker} nudges a kick through the line.",
        "{kicker} tries the chip and chase.",
    ),
    Kind.KICK_TOUCH: Topic(
        "{kicker}'s clearance doesn't find touch!", "{kicker} slices it, and it stays in play!"
    ),
    Kind.PENALTY_TOUCH: Topic("{kicker} misses touch!", "{kicker}'s kick for touch stays in the field!"),
}
GAINS_GROUND = Topic(
    "{kicker} finds touch, {metres} m on.",
    "{kicker} gains {metres} m with a kick to touch.",
    "{kicker}'s kick goes into touch {metres} m upfield.",
    "Into touch from {kicker}, for a gain of {metres} m.",
)
FINDS_TOUCH = Topic("{kicker} pokes it into touch.", "{kicker} knocks it into touch close by.")
ON_THE_FULL = Topic("{kicker} kicks it out on the full.", "{kicker}'s kick is straight out, on the full.")
TOO_LONG = Topic("Too much on the kick from {kicker}: it goes dead.")
TOUCHED_DOWN = Topic(
    "{player} touches down in {player.their} own in-goal.", "{player} takes no chances, and touches it down."
)
CARRIED_BACK = Topic("{side} took it back over their own line, and it's dead.")
RAN_DEAD = Topic("{side} watch it go.")


def kicked(event: e.Kicked) -> Topic:
    match event.outcome:
        case Landing.IN_PLAY:
            return IN_PLAY[event.kind]
        case Landing.IN_TOUCH:
            return GAINS_GROUND if event.metres >= _WORTH_MEASURING else FINDS_TOUCH
        case Landing.OUT_ON_THE_FULL:
            return ON_THE_FULL
        case Landing.DEAD:
            return TOO_LONG


def made_dead(event: e.MadeDead) -> Topic:
    if event.carried_back:
        return CARRIED_BACK
    return RAN_DEAD if event.player is None else TOUCHED_DOWN
