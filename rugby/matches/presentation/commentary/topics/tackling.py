"""Tackles."""

from rugby.engine import events as e
from rugby.engine.outcomes import (
    Offence,
    TackleOutcome,
)
from rugby.matches.presentation.commentary.context import EventContext
from rugby.matches.presentation.commentary.topic import Headline, Topic

OUTCOMES = {
    TackleOutcome.HELD: Topic(
        "{tackler} brings {carrier.them} down.",
        "Good tackle, {tackler}.",
        "{tackler} wraps up {carrier}.",
        "{carrier} is chopped down by {tackler}.",
        "Down goes {carrier}.",
        "{tackler} takes {carrier.them} round the ankles.",
        "{carrier} is hauled to the ground.",
        "A thumping hit from {tackler}.",
        "{tackler} makes no mistake with the tackle.",
        "{carrier} goes to ground and places it back.",
        "{tackler} goes low, and fells {carrier}.",
        "That's as far as {carrier} goes.",
        "{tackler} gets a shoulder in and finishes the job.",
        "{carrier} fights for an extra metre before {carrier.they} {carrier:goes|go} down.",
        "{tackler} drags {carrier.them} to the turf.",
    ),
    TackleOutcome.DUMP_OFF: Topic(
        "{carrier} sees {tackler} coming, and gets {carrier.their} hands free.",
        "{carrier} draws {tackler} in.",
        "{tackler} commits to the tackle, and {carrier} is ready for it.",
        "{carrier} waits until {tackler} is almost on {carrier.them}.",
        "{carrier} has a look for support as {tackler} closes.",
        "{tackler} lines {carrier} up, but the ball is already on its way.",
        "{carrier} fixes {tackler}.",
        "{tackler} is coming, and {carrier} knows it.",
        "{carrier} keeps it in two hands as {tackler} arrives.",
    ),
    TackleOutcome.CARRIER_KNOCKS_ON: Topic(
        "{carrier} loses it forward in {tackler}'s tackle.",
        "{tackler} jolts it loose: knock-on by {carrier}.",
        "{carrier} knocks on as {carrier.they} {carrier:hits|hit} the ground.",
        "The hit from {tackler} forces a knock-on.",
        "{carrier} spills it forward in contact.",
        "The ball pops forward out of {carrier}'s grasp.",
    ),
    TackleOutcome.TACKLER_KNOCKS_ON: Topic(
        "{tackler} goes for the ball and knocks it on.",
        "{tackler} rips at it, and it goes forward off {tackler.them}.",
    ),
    TackleOutcome.IN_TOUCH: Topic(
        "{tackler} bundles {carrier} into touch.",
        "{carrier} is dragged over the touchline.",
        "{tackler} forces {carrier} to put a foot in touch.",
        "{carrier} runs out of pitch, and is shoved into touch.",
        "{tackler} drives {carrier} into touch.",
        "{carrier} slides into touch in {tackler}'s tackle.",
    ),
    TackleOutcome.GROUNDED: Topic("{tackler} is clinging on, but {carrier} reaches out…"),
    TackleOutcome.HELD_UP: Topic(
        "{carrier} is over, but {tackler} holds {carrier.them} up!",
        "Held up! {tackler} gets under the ball.",
        headline=Headline.HELD_UP,
    ),
    TackleOutcome.IN_OWN_IN_GOAL: Topic("{tackler} catches {carrier} behind {carrier.their} own line."),
}
ARMS_FREE = Topic(
    "{tackler} has hold of {carrier}, but not of the ball.",
    "{carrier} stays on {carrier.their} feet in the tackle.",
    "{tackler} goes low, which leaves {carrier}'s arms free.",
    "{carrier} twists in {tackler}'s grip, looking for support.",
    "{carrier} gets an arm clear of {tackler}.",
    "{tackler} makes the tackle, but {carrier} isn't done.",
    "{carrier} keeps the ball up as {carrier.they} {carrier:falls|fall}.",
    "{carrier} rides the hit from {tackler}.",
    "{tackler} can't wrap the ball up.",
    "{carrier} is held, but still has a hand free.",
    "{carrier} drives through the contact, ball out in front.",
    "{tackler} clings on as {carrier} looks around.",
    "{carrier} is half stopped by {tackler}.",
)
SMOTHERED = Topic(
    "{tackler} smothers {carrier} behind the gain line!",
    "{tackler} saw it coming, and drives {carrier} backwards!",
    "{carrier} is swallowed up by {tackler}, with no support!",
    "{tackler} is waiting, and {carrier} goes down behind the gain line.",
    "Ball and all! {tackler} wraps {carrier} up.",
    "{carrier} runs into a wall, and is cut off from the support.",
    "{tackler} knocks {carrier} back, and {carrier.they} {carrier:is|are} isolated!",
    "There's nowhere to go for {carrier}: {tackler} had it covered.",
    "{tackler} meets {carrier} early, and dumps {carrier.them} backwards!",
    "{carrier} is caught in two minds, and {tackler} pounces.",
    "{tackler} is on {carrier} as the ball arrives!",
    "{carrier} loses ground, with {tackler} all over {carrier.them}.",
    "No surprise for {tackler}, who fells {carrier} a long way from help.",
    "{tackler} shuts the door, and {carrier} is left stranded.",
    "A thumping hit from {tackler} sends {carrier} the wrong way!",
)
WHISTLED = Topic(
    "{tackler} and {carrier} go down together.",
    "{tackler} flies into {carrier}.",
    "{carrier} and {tackler} collide.",
    "In comes {tackler}, and the referee's arm is out.",
)


def tackled(event: e.Tackled, context: EventContext) -> Topic:
    if context.penalised(Offence.TACKLE):
        return WHISTLED
    if event.outcome is TackleOutcome.HELD and event.smothered:
        return SMOTHERED
    if event.outcome is TackleOutcome.HELD and isinstance(context.next, e.Passed):
        return ARMS_FREE
    return OUTCOMES[event.outcome]
