"""Scrums and line-outs."""

from rugby.engine import events as e
from rugby.engine.outcomes import (
    Formation,
    HighBall,
    Offence,
)
from rugby.matches.presentation.commentary.context import EventContext
from rugby.matches.presentation.commentary.topic import Headline, Topic

LINE_UPS = {
    Formation.SCRUM: Topic(
        "Scrum, {side} to feed.",
        "They pack down: {side} ball.",
        "A scrum to {side}.",
        "Three against three, and {side} have the put-in.",
        "The forwards bind, with {side} to put in.",
    ),
    Formation.LINE_OUT: Topic(
        "Line-out, {side} to throw.",
        "{side} have the throw at the line-out.",
        "A line-out to {side}.",
    ),
}
SCRUM_KEPT = Topic(
    "Solid from {side}, and {scrum_half} has it at the base.",
    "{side} win their scrum.",
    "{scrum_half} feeds the scrum, and back it comes for {side}.",
    "A clean strike at the scrum, and {scrum_half} picks up for {side}.",
)
SCRUM_LOST = Topic(
    "{rivals} win the scrum against the head!",
    "A huge shove, and {rivals} take the scrum!",
    "{side} are pushed off their own scrum ball!",
    "The scrum goes backwards, and {rivals} come up with it!",
    headline=Headline.TURNOVER,
)
SCRUM_LOOSE = Topic("The ball squirts out of the scrum.", "The scrum wheels, and the ball is loose.")
SCRUM_WHISTLED = Topic(
    "{scrum_half} feeds, and the scrum buckles.", "The front rows go down as the ball comes in."
)

THROW_KEPT = Topic(
    "{scrum_half} finds {scrum_half.their} jumper.",
    "A good lift, and {side} get to it first.",
    "{scrum_half} throws, and {side} are first up.",
)
THROW_STOLEN = Topic(
    "{rivals} get up in front and steal the line-out!",
    "{scrum_half}'s throw is picked off!",
    "{rivals} pinch it at the line-out!",
    "The line-out is stolen by {rivals}!",
)
THROW_SPOILED = Topic(
    "{rivals} get a hand to the throw first.", "{rivals} read the throw, and get up in front."
)
THROW_LOOSE = Topic("{scrum_half}'s throw sails over everyone.", "Nobody gets a hand to the throw.")
THROW_CROOKED = Topic(
    "{scrum_half}'s throw is not straight.", "A crooked throw from {scrum_half}: not straight."
)
THROW_WHISTLED = Topic(
    "{scrum_half} throws in, and both jumpers go up.", "In comes the throw from {scrum_half}."
)
CATCHES = {
    HighBall.CAUGHT: Topic(
        "{player} takes it at the top of the jump for {side}.",
        "Two hands from {player}, and {side} have line-out ball.",
        "{player} catches, and feeds it down for {side}.",
    ),
    HighBall.KNOCKED_BACK: Topic("{player} taps it down untidily.", "{player} flaps it back off the top."),
    HighBall.KNOCKED_ON: Topic("{player} knocks on at the line-out.", "The throw goes forward off {player}."),
}
CATCH_WHISTLED = Topic(
    "{player} reaches for it amid a lot of jostling.",
    "{player} is stretching for it as the whistle goes.",
    "It's untidy around {player}.",
)


def scrummed(event: e.Scrummed, context: EventContext) -> Topic:
    if context.penalised(Offence.SCRUM):
        return SCRUM_WHISTLED
    if event.winner is None:
        return SCRUM_LOOSE
    return SCRUM_KEPT if event.winner is event.side else SCRUM_LOST


def thrown_in(event: e.ThrownIn, context: EventContext) -> Topic:
    if not event.straight:
        return THROW_CROOKED
    if context.penalised(Offence.LINE_OUT):
        return THROW_WHISTLED
    if event.winner is None:
        return THROW_LOOSE
    if event.winner is event.side:
        return THROW_KEPT
    catch = context.coming(e.Handled)
    return THROW_STOLEN if catch and catch.outcome is HighBall.CAUGHT else THROW_SPOILED


def handled(event: e.Handled, context: EventContext) -> Topic:
    return CATCH_WHISTLED if context.penalised(Offence.LINE_OUT) else CATCHES[event.outcome]
