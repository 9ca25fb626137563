"""Injuries, replacements and the end of a spell in the sin bin."""

from rugby.engine import events as e
from rugby.matches.presentation.commentary.topic import Topic

KNOCK = Topic(
    "{player} takes a knock.",
    "{player} is slow to get up.",
    "{player} felt that one.",
    "{player} is rubbing {player.their} shoulder.",
    "{player} comes out of that limping.",
    "{player} is winded.",
    "{player} needs a moment after that.",
)
FORCED_OFF = Topic(
    "{player} is hurt, and signals to the bench.", "That looks like the end of {player}'s match."
)
REPLACED = Topic(
    "{side} bring on {on} for {off}.",
    "Fresh legs for {side}: {on} replaces {off}.",
    "{off} makes way for {on}.",
    "A change for {side}: {on} on, {off} off.",
    "{on} takes over from {off} for {side}.",
)
REPLACED_INJURED = Topic("{on} comes on for the injured {off}.", "{off} is helped off, and {on} is on.")
NOT_REPLACED = Topic("{off} goes off, and {side} have nobody left to send on.")
RETURNED = Topic(
    "{player} is back from the sin bin.", "{player} has served {player.their} time, and is back on."
)


def changed(event: e.Injured | e.Replaced | e.Returned) -> Topic:
    match event:
        case e.Injured():
            return FORCED_OFF if event.forced_off else KNOCK
        case e.Replaced(on=None):
            return NOT_REPLACED
        case e.Replaced():
            return REPLACED_INJURED if event.injury else REPLACED
    return RETURNED
