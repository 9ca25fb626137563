"""Rucks."""

from rugby.engine import events as e
from rugby.engine.outcomes import (
    Offence,
)
from rugby.matches.presentation.commentary.context import EventContext
from rugby.matches.presentation.commentary.topic import Headline, Topic

KEPT = Topic(
    "{side} recycle it.",
    "Quick ball for {side}.",
    "{side} clear out and keep it.",
    "The support arrives, and it's still {side} ball.",
    "{side} secure the ruck.",
    "It comes back on the {side} side.",
    "{rivals} compete, but {side} hang on to it.",
    "Tidy work at the ruck from {side}.",
    "{side} get there first and go again.",
    "The ball is laid back for {side}.",
    "No way in for {rivals} at the ruck.",
)
LOST = Topic(
    "Turnover! {rivals} are over the ball.",
    "{rivals} drive through the ruck and steal it!",
    "The support is late, and {rivals} pinch it!",
    "{rivals} counter-ruck, and it's theirs!",
    "Stolen on the floor by {rivals}!",
    headline=Headline.TURNOVER,
)
LOOSE = Topic(
    "The ball pops out of the ruck.",
    "It's kicked loose at the ruck.",
    "Nobody controls the ruck, and out it rolls.",
    "The ball spills from the side of the ruck.",
)
WHISTLED = Topic(
    "Both sides pile into the ruck.",
    "There's a scrap for it on the floor.",
    "Bodies fly in at the breakdown.",
    "The referee has a long look at the ruck.",
    "It's slow to come out of the ruck.",
    "The ruck is a mess.",
    "{side} and {rivals} wrestle over the ball.",
    "The ball is buried in the ruck.",
    "It's a tangle of bodies at the ruck.",
    "Both sides are over the ball.",
    "{rivals} and {side} dig for it.",
)


def rucked(event: e.Rucked, context: EventContext) -> Topic:
    if context.penalised(Offence.RUCK):
        return WHISTLED
    if event.winner is None:
        return LOOSE
    return KEPT if event.winner is event.side else LOST
