"""What becomes of a pass that goes wrong, and the race for a loose ball."""

from rugby.engine import events as e
from rugby.engine.outcomes import (
    Offence,
    Spill,
)
from rugby.matches.presentation.commentary.context import EventContext
from rugby.matches.presentation.commentary.topic import Topic

RESCUED = Topic(
    "{player} reaches out and hauls it in.",
    "{player} rescues it.",
    "{player} adjusts, and takes it at full stretch.",
)
DIVED = Topic("{player} dives full length and holds it for {side}!")
OUT_OF_REACH = Topic("{player} stretches, but can't hold it.", "It's just beyond {player}'s fingers.")
SPILLS = {
    Spill.FORWARD_PASS: Topic(
        "Forward pass by {player}, says the referee.", "That pass drifted forward from {player}."
    ),
    Spill.KNOCK_ON: Topic(
        "Knock-on by {player}.",
        "It has gone forward off {player}.",
        "That's a knock-on against {player}.",
        "{player} has knocked it on.",
        "The whistle goes for {player}'s knock-on.",
    ),
    Spill.LOOSE: Topic(
        "It went backwards.",
        "The ball is on the floor.",
        "It's bobbling about behind the line.",
        "Backwards, says the referee.",
        "It's anybody's ball.",
        "The ball rolls loose.",
    ),
}
GATHERED = Topic(
    "{winner} beats {loser} to the ball for {side}.",
    "{winner} scoops it up for {side}, ahead of {loser}.",
    "{winner} wins the race, and {side} have it.",
    "It sits up for {winner}: {side} ball.",
    "{winner} pounces on it for {side}.",
    "{loser} is a step late, and {winner} claims it for {side}.",
    "{winner} is there first for {side}.",
    "{side} come up with it through {winner}.",
    "{winner} falls on it for {side}.",
    "{winner} reacts faster than {loser}, and it's {side} ball.",
    "The bounce favours {winner} and {side}.",
)
WHISTLED = Topic("{winner} and {loser} tangle as they go for it.", "{loser} and {winner} arrive together.")


def scrambled(event: e.Scrambled) -> Topic:
    if not event.caught:
        return OUT_OF_REACH
    return DIVED if event.diving else RESCUED


def gathered(context: EventContext) -> Topic:
    return WHISTLED if context.penalised(Offence.LOOSE_BALL) else GATHERED
