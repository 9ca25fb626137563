"""Runs at the line and at the Sweeper, and the chase."""

from rugby.engine import events as e
from rugby.engine.calls import Kind
from rugby.engine.outcomes import (
    RunOutcome,
    TackleOutcome,
)
from rugby.matches.presentation.commentary.context import EventContext
from rugby.matches.presentation.commentary.topic import Headline, Topic

BREAKS = {
    Kind.RUN_SPACE: Topic(
        "{runner} burns past {defender}, and {runner.they}{runner:'s|'re} through!",
        "{runner} sees the gap, and {defender} can't get there!",
        "Too quick! {runner} leaves {defender} standing.",
        "{runner} hits the accelerator and rounds {defender}!",
        "Sheer pace takes {runner} outside {defender}!",
        "{defender} gives {runner} a metre, and {runner.they} {runner:takes|take} it!",
        headline=Headline.LINE_BREAK,
    ),
    Kind.RUN_AROUND: Topic(
        "{runner} steps, and {defender} is clutching at air!",
        "Lovely feet from {runner}, and {runner.they}{runner:'s|'re} past {defender}!",
        "{runner} sells {defender} the dummy and goes!",
        "In and out goes {runner}, and {defender} is wrong-footed!",
        "A hitch-kick from {runner}, and {defender} is beaten!",
        "{runner} cuts back inside {defender} and through the line!",
        "One shimmy, and {runner} is beyond {defender}!",
        headline=Headline.LINE_BREAK,
    ),
}
BROKE_THE_TACKLE = Topic(
    "{runner} shrugs off {defender} and breaks the line!",
    "{defender} can't hold {runner}!",
    "{runner} bursts out of {defender}'s tackle!",
    "A big hand-off from {runner}, and {defender} is on the grass!",
    "{defender} has a fistful of shirt, but {runner} rips free!",
    "{runner} keeps {runner.their} legs pumping, and {defender} falls off!",
    "{runner} powers through {defender}!",
    headline=Headline.LINE_BREAK,
)
STOPPED = {
    Kind.RUN_SPACE: Topic(
        "{runner} goes for the gap, but {defender} shuts it.",
        "{runner} tries the outside; {defender} stays with {runner.them}.",
        "{runner} pins {runner.their} ears back, and finds {defender} in the way.",
        "{runner} backs {runner.their} pace, but {defender} has the angle.",
        "Half a gap for {runner}, until {defender} slides across.",
        "{runner} arcs wide, tracked by {defender}.",
        "{runner} puts {runner.their} foot down, and so does {defender}.",
        "{runner} looks for open grass and runs out of it.",
        "{defender} shows {runner} the outside, then closes it.",
        "{runner} makes a dart, but {defender} is across in time.",
    ),
    Kind.RUN_AROUND: Topic(
        "{runner} tries the step, but {defender} doesn't buy it.",
        "{runner} jinks, and {defender} matches {runner.them}.",
        "{runner} dances, but {defender} watches {runner.their} hips.",
        "{runner} throws a dummy; {defender} ignores it.",
        "{runner} steps inside, straight into {defender}.",
        "A stutter from {runner}, but {defender} stays square.",
        "{runner} goes one way, then the other, and {defender} is still there.",
        "{runner} tries to stand {defender} up, with no luck.",
        "Quick feet from {runner}, and quicker from {defender}.",
        "{runner} checks and cuts back, but {defender} has read it.",
        "{runner} feints, and {defender} holds {defender.their} ground.",
        "{runner} tries a goose step on {defender}, who has seen it before.",
        "{runner} shimmies, and {defender} isn't fooled.",
    ),
    Kind.RUN_THROUGH: Topic(
        "{runner} carries hard into {defender}.",
        "{runner} puts {runner.their} head down and meets {defender}.",
        "{runner} takes it up, straight at {defender}.",
        "Nothing fancy from {runner}, who runs at {defender}.",
        "{runner} drops a shoulder into {defender}.",
        "{runner} takes the direct route, and {defender} is on it.",
        "{runner} tucks it under one arm and charges at {defender}.",
        "{defender} braces as {runner} comes thundering in.",
        "{runner} goes looking for contact, and finds {defender}.",
        "A crash ball from {runner} into {defender}.",
        "{runner} tries to bump off {defender}.",
        "{runner} rumbles into {defender}.",
        "{runner} picks out {defender} and runs straight.",
    ),
}
BEAT_THE_SWEEPER = Topic(
    "{runner} beats {defender}, the last defender!",
    "Only {defender} to beat, and {runner} does it!",
    "{runner} is past {defender}, with the line in {runner.their} sights!",
    "{defender} comes across to cover, and {runner} gets by!",
    "One on one, and {runner} gets the better of {defender}!",
    "{defender} can't stop {runner} either!",
    "That's the Sweeper beaten too: {runner} is past {defender}!",
)
STOPPED_BY_THE_SWEEPER = Topic(
    "{defender}, the last defender, stands firm against {runner}.",
    "{runner} takes on the Sweeper, but {defender} has {runner.them} covered.",
    "{defender} comes across and cuts {runner} off.",
    "One on one, and {defender} gets to {runner}.",
    "{runner} can't find a way past {defender} at the back.",
    "{defender} waits, and {runner} runs out of room.",
    "Fine sweeping from {defender}, who closes {runner} down.",
)
AT_THE_LINE = Topic(
    "{runner} drives for the line, with {defender} in the way…",
    "{runner} goes for the line, and {defender} meets {runner.them} there…",
)
CAUGHT = Topic(
    "{chaser} hunts {runner} down!",
    "What a chase! {chaser} gets back to {runner}.",
    "{chaser} never gives up, and reels {runner} in.",
    "{runner} is tying up, and here comes {chaser}!",
)
AWAY = Topic(
    "{chaser} gives chase, but {runner} is gone.",
    "Nobody is catching {runner}.",
    "{runner} pulls away from {chaser}.",
    "{runner} has time for a look over {runner.their} shoulder.",
    "{chaser} is the nearest, and not near enough.",
    "{runner} has the legs on {chaser}.",
    "It's a foot race, and {chaser} is losing it.",
)


def ran(event: e.Ran, context: EventContext) -> Topic:
    if event.outcome is RunOutcome.TACKLED:
        tackle = context.coming(e.Tackled)
        if tackle and tackle.outcome in (TackleOutcome.GROUNDED, TackleOutcome.HELD_UP):
            return AT_THE_LINE
        return STOPPED_BY_THE_SWEEPER if event.at_sweeper else STOPPED[event.way]
    if event.at_sweeper:
        return BEAT_THE_SWEEPER
    return BREAKS[event.way] if event.outcome is RunOutcome.CLEAN else BROKE_THE_TACKLE
