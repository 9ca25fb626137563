"""Passes, whether or not they arrive."""

from rugby.engine import events as e
from rugby.engine.outcomes import (
    Offence,
    PassOutcome,
    PassStyle,
    Spill,
)
from rugby.matches.presentation.commentary.context import EventContext
from rugby.matches.presentation.commentary.topic import Headline, Topic

COMPLETE = {
    PassStyle.PASS: Topic(
        "{passer} to {receiver}.",
        "{passer} finds {receiver}.",
        "On to {receiver}.",
        "{passer} moves it to {receiver}.",
        "{receiver} takes it from {passer}.",
        "{passer} spins it to {receiver}.",
        "Now {receiver}.",
        "{passer} feeds {receiver}.",
        "{receiver} has it from {passer}.",
        "{passer} ships it on to {receiver}.",
        "Along the line to {receiver}.",
        "{passer} gives it to {receiver}.",
        "A crisp pass from {passer} to {receiver}.",
        "{receiver} calls for it, and gets it.",
        "{passer} picks out {receiver}.",
        "It goes across to {receiver}.",
        "{passer} brings in {receiver}.",
        "{receiver} runs on to {passer}'s pass.",
        "{passer} whips it to {receiver}.",
        "Into the hands of {receiver}.",
        "{passer} shifts it to {receiver}.",
        "{receiver} collects from {passer}.",
        "{passer} puts it in front of {receiver}.",
        "{side} work it to {receiver}.",
        "{passer} floats one to {receiver}.",
        "Here's {receiver}.",
        "{passer} looks up and finds {receiver}.",
        "Good hands, {passer} to {receiver}.",
        "{passer} sends it on to {receiver}.",
        "{receiver} is next in line.",
        "{passer} zips it to {receiver}.",
        "{passer} keeps it moving to {receiver}.",
        "{receiver} gathers {passer}'s pass.",
        "{passer} swings it to {receiver}.",
        "Through {passer} to {receiver}.",
        "{passer} hits {receiver} on the chest.",
        "It reaches {receiver}.",
        "{passer} slings it to {receiver}.",
    ),
    PassStyle.MISS_PASS: Topic(
        "{passer} cuts out a team-mate and hits {receiver}.",
        "A long, flat miss-pass from {passer} to {receiver}.",
        "{passer} misses one out to reach {receiver}.",
        "{passer} fires a miss-pass to {receiver}.",
        "{passer} skips a pair of hands, and {receiver} has it.",
        "Over the top from {passer} to {receiver}.",
        "{receiver} takes {passer}'s miss-pass in {receiver.their} stride.",
        "A big cut-out ball finds {receiver}.",
        "{passer} winds up and throws it long to {receiver}.",
        "{passer} goes straight to {receiver} with the miss-pass.",
        "A looping miss-pass drops to {receiver}.",
        "{passer} throws it across the face of a team-mate to {receiver}.",
        "{passer} takes the short cut to {receiver}.",
        "A fizzing miss-pass from {passer} reaches {receiver}.",
        "{receiver} stays wide, and {passer} finds {receiver.them}.",
        "{passer} skips one, to {receiver}.",
        "One long pass from {passer}, and {receiver} has it.",
    ),
    PassStyle.POP: Topic(
        "{passer} pops it to {receiver}.",
        "A short ball from {passer} to {receiver}.",
        "{receiver} comes on the angle and takes it from {passer}.",
        "{passer} hands it on to {receiver}.",
        "A little pop, and {receiver} has it.",
        "{receiver} loops round to take it off {passer}.",
        "{passer} drops it off for {receiver}.",
        "{passer} lifts it for {receiver}, close by.",
        "{receiver} comes short, and {passer} obliges.",
        "A simple hand-on to {receiver}.",
        "{passer} tips it on to {receiver}.",
        "Short and safe, {passer} to {receiver}.",
        "{receiver} crashes on to {passer}'s pop pass.",
        "{passer} feeds {receiver} on the short side.",
        "{receiver} takes it at full tilt from {passer}.",
        "{passer} slips it to {receiver}, on {passer.their} shoulder.",
        "One out, from {passer} to {receiver}.",
    ),
    PassStyle.SWITCH: Topic(
        "{passer} and {receiver} switch.",
        "A scissors between {passer} and {receiver}.",
        "{passer} leaves it for {receiver} on the switch.",
        "{receiver} cuts back, and takes it from {passer}.",
        "{passer} turns it back inside to {receiver}.",
        "{passer} runs across, and {receiver} comes the other way.",
        "Back inside it goes, to {receiver}.",
        "{receiver} arrives on the switch.",
        "{passer} drags them one way, and {receiver} goes the other.",
        "The scissors is on, and {receiver} takes it.",
        "{receiver} changes the angle off {passer}.",
        "{passer} hides it, and hands it to {receiver}.",
        "Under {passer} comes {receiver}.",
        "{receiver} comes back on the angle.",
        "{passer} crabs sideways, and {receiver} straightens it up.",
        "{receiver} cuts in off {passer}'s shoulder.",
        "Their paths cross, and {receiver} comes away with it.",
        "{passer} turns it the other way, for {receiver}.",
        "{receiver} times the switch, and {passer} leaves it there.",
        "A late switch from {passer} to {receiver}.",
        "{passer} drops it off to {receiver}, against the grain.",
        "A change of direction, and {receiver} has it.",
        "{receiver} crosses behind {passer} and takes it.",
        "{passer} shapes to go wide, and slips it back to {receiver}.",
    ),
    PassStyle.DRAW_AND_PASS: Topic(
        "{passer} runs at the Sweeper, and gives it to {receiver}.",
        "Two on one: {passer} waits, and finds {receiver}.",
        "{receiver} is up in support, and {passer} uses {receiver.them}.",
        "{passer} looks for the support, and there is {receiver}.",
        "{passer} holds it late, then passes to {receiver}.",
        "Unselfish from {passer}, who hands it to {receiver}.",
    ),
    PassStyle.OFFLOAD: Topic(
        "{passer} gets the offload away to {receiver}!",
        "Out of the back of the hand, {passer} to {receiver}!",
        "{passer} keeps it alive for {receiver}.",
        "A one-handed offload, and {receiver} has it!",
        "{receiver} is there for the offload.",
        "{passer} flicks it out of the tackle to {receiver}.",
        "{passer} frees it, with {receiver} on {passer.their} shoulder.",
        "The offload finds {receiver}.",
        "{passer} squeezes it out to {receiver}.",
        "Round the tackler it goes, to {receiver}.",
        "No ruck needed: {passer} offloads to {receiver}.",
        "{receiver} takes it out of {passer}'s hand.",
        "{passer} turns and offloads to {receiver}.",
        "{passer} lifts it off the floor to {receiver}.",
        "It's kept alive, and {receiver} carries on.",
    ),
    PassStyle.DUMP_OFF: Topic(
        "{passer} slips it to {receiver} just before the hit.",
        "{passer} gives it to {receiver} and takes the tackle.",
        "It's away to {receiver} in the nick of time.",
        "A late, late pass finds {receiver}.",
        "{receiver} gets it as {passer} is flattened.",
        "{passer} dumps it off to {receiver}.",
        "{passer} times it perfectly for {receiver}.",
        "{passer} lets it go to {receiver} at the last moment.",
        "{receiver} has it before the tackle lands.",
        "Quick hands under pressure, {passer} to {receiver}.",
        "{passer} gets rid of it to {receiver}, just in time.",
    ),
    PassStyle.HAIL_MARY: Topic("{passer} launches it, and {receiver} is underneath!"),
}
FAILED = {
    PassOutcome.INTERCEPTED: Topic(
        "Intercepted! {interceptor} reads {passer}'s pass.",
        "{interceptor} flies up and intercepts!",
        "{passer} throws it straight to {interceptor}: intercepted!",
        headline=Headline.INTERCEPTED,
    ),
    PassOutcome.FUMBLED: Topic(
        "{passer} fumbles the {style}.",
        "The {style} slips out of {passer}'s hands.",
        "{passer} loses {passer.their} grip on the {style}.",
        "{passer} makes a mess of the {style}.",
        "The ball gets away from {passer} as {passer.they} {passer:goes|go} to pass.",
        "{passer} shapes to pass, and lets it slip.",
    ),
    PassOutcome.INACCURATE: Topic(
        "{passer}'s {style} is wide of {receiver}.",
        "A wild {style} from {passer}.",
        "{passer} looks for {receiver}, and it's off target.",
        "{passer}'s {style} goes astray.",
    ),
    PassOutcome.DROPPED: Topic(
        "{receiver} puts it down.",
        "{passer}'s {style} is there, but {receiver} drops it.",
        "{receiver} takes {receiver.their} eye off it.",
        "It goes through {receiver}'s hands.",
        "{receiver} can't hold {passer}'s {style}.",
    ),
}
MISSED_INTERCEPTION = Topic(
    "{interceptor} gambles on the interception and misses: {receiver} is through!",
    "{interceptor} shoots out of the line for it, and {receiver} is through the hole!",
    headline=Headline.LINE_BREAK,
)
LOFTED = Topic(
    "{passer} lofts a Hail Mary towards {receiver}.",
    "{passer} heaves it high in {receiver}'s direction.",
    "Up goes a Hail Mary from {passer}.",
)
# The referee's verdict is the next line, so these don't say whose fault it was.
GOES_FORWARD = Topic(
    "{passer} tries a flat one to {receiver}.", "{passer} hurries the {style} to {receiver}."
)
SLAPPED_DOWN = Topic("{passer} looks for {receiver}, and {interceptor} sticks out a hand.")


def passed(event: e.Passed, context: EventContext) -> Topic:
    if event.outcome is PassOutcome.COMPLETE:
        return COMPLETE[event.style] if event.interceptor is None else MISSED_INTERCEPTION
    if context.penalised(Offence.DELIBERATE_KNOCK_ON):
        return SLAPPED_DOWN
    if event.style is PassStyle.HAIL_MARY and event.outcome is PassOutcome.INACCURATE:
        return LOFTED
    spill = context.coming(e.Spilled)
    return GOES_FORWARD if spill and spill.outcome is Spill.FORWARD_PASS else FAILED[event.outcome]
