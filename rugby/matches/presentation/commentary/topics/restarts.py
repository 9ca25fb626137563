"""Kick-offs and drop-outs: the kick, the jump and the catch."""

from rugby.engine import events as e
from rugby.engine.outcomes import (
    HighBall,
    Offence,
    Quality,
)
from rugby.matches.presentation.commentary.context import EventContext
from rugby.matches.presentation.commentary.topic import Topic

KICKS = {
    Quality.EXCELLENT: Topic(
        "{kicker} hangs the {restart} {length}, right on the money.",
        "A beauty from {kicker}: {length}, and it stays up for ever.",
        "{kicker} goes {length}, and gets real height on it.",
        "A towering {length} {restart} from {kicker}.",
    ),
    Quality.GOOD: Topic(
        "{kicker} goes {length} with the {restart}.",
        "{kicker} sends the {restart} {length}.",
        "It's a {length} one from {kicker}.",
        "{kicker} kicks {length}, and {side} give chase.",
    ),
    Quality.POOR: Topic(
        "{kicker} goes {length}, and it's rather flat.",
        "A scruffy {length} {restart} from {kicker}.",
        "{kicker} doesn't quite catch the {length} {restart}.",
        "Not much height on {kicker}'s {length} {restart}.",
    ),
}
NOT_TEN = Topic(
    "{kicker}'s {restart} doesn't go ten metres.", "{kicker} scuffs the {restart}: not ten metres."
)
JUMP_WON = Topic(
    "{winner} climbs above {loser}.",
    "{winner} beats {loser} to it in the air.",
    "Up go {loser} and {winner}, and {winner} gets there first.",
    "{winner} times the leap better than {loser}.",
    "{loser} is up, but {winner} is higher.",
)
JUMP_WHISTLED = Topic("{winner} and {loser} go up together.", "{loser} and {winner} both go for it.")
CATCHES = {
    HighBall.CAUGHT: Topic(
        "{player} takes it cleanly for {side}.",
        "Safe hands from {player}, and {side} have it.",
        "{player} brings it down: {side} ball.",
        "It sticks, and {player} has it for {side}.",
        "A fine take by {player} of {side}.",
    ),
    HighBall.KNOCKED_BACK: Topic(
        "{player} can only tap it back.",
        "It's slapped back by {player}.",
        "{player} gets one hand to it, and it goes backwards.",
        "{player} palms it back.",
    ),
    HighBall.KNOCKED_ON: Topic(
        "{player} knocks the high ball on.",
        "It goes forward off {player}'s fingertips.",
        "{player} knocks on, off {player.their} chest.",
        "{player} juggles it, and loses it forward.",
    ),
}
CATCH_WHISTLED = Topic("{player} gets a hand to it, and the whistle goes.", "They come down in a heap.")


def kicked_off(event: e.KickedOff) -> Topic:
    return KICKS[event.quality] if event.went_ten else NOT_TEN


def jumped(context: EventContext) -> Topic:
    return JUMP_WHISTLED if context.penalised(Offence.RESTART) else JUMP_WON


def handled(event: e.Handled, context: EventContext) -> Topic:
    return CATCH_WHISTLED if context.penalised(Offence.RESTART) else CATCHES[event.outcome]
