"""Penalties and cards."""

from rugby.engine import events as e
from rugby.engine.outcomes import (
    Card,
    Offence,
)
from rugby.matches.presentation.commentary.context import EventContext
from rugby.matches.presentation.commentary.topic import Headline, Topic

# A side's count of penalties is mentioned at each of these.
_COUNTED = (4, 6, 8)


def _penalty(*offences: str) -> Topic:
    return Topic(*(f"Penalty to {{rivals}}: {offence}." for offence in offences), headline=Headline.PENALTY)


OFFENCES = {
    Offence.RESTART: _penalty("{offender} makes contact in the air", "a push in the air by {offender}"),
    Offence.SCRUM: _penalty("{offender} pulls the scrum down", "{offender} loses {offender.their} bind"),
    Offence.LINE_OUT: _penalty("{offender} barges across the line-out", "{offender} pulls at the jumper"),
    Offence.TACKLE: _penalty(
        "{offender}'s tackle is high",
        "{offender} doesn't roll away",
        "{offender} doesn't release the tackled player",
        "no arms in the tackle from {offender}",
        "{offender} catches the carrier round the neck",
        "{offender} holds the tackled player down",
    ),
    Offence.RUCK: _penalty(
        "{offender} is off {offender.their} feet",
        "{offender} comes in at the side",
        "hands in the ruck from {offender}",
        "{offender} dives over the top",
        "{offender} is lying on the ball",
    ),
    Offence.LOOSE_BALL: _penalty(
        "{offender} tackles a player without the ball", "a tug of the shirt by {offender}"
    ),
    Offence.DELIBERATE_KNOCK_ON: _penalty("{offender} knocks it on deliberately"),
}
BY_THE_CARRIER = _penalty(
    "{offender} holds on in the tackle",
    "{offender} won't release the ball",
    "{offender} crawls on after the tackle",
)
# For a red card, beside which the usual offences would be too slight.
DANGEROUS = _penalty("dangerous play by {offender}", "that is reckless from {offender}")
MOUNTING_UP = Topic(
    "That's the {nth_penalty} against {side}.",
    "It's the {nth_penalty} that {side} have given away.",
    "The {nth_penalty} of the match against {side}.",
)
CARDS = {
    Card.YELLOW: Topic(
        "Yellow card for {player}.",
        "{player} is off to the sin bin.",
        "It's yellow, and {player} knows what {player.they} {player:has|have} done.",
        headline=Headline.YELLOW_CARD,
    ),
    Card.SECOND_YELLOW: Topic(
        "A second yellow for {player}, and that means red.", headline=Headline.RED_CARD
    ),
    Card.RED: Topic("Red card! {player} is sent off.", headline=Headline.RED_CARD),
}
TAPPED = Topic(
    "{player} taps and goes.",
    "A quick tap from {player}.",
    "{side} run the penalty, through {player}.",
    "{player} takes the tap, with {rivals} back ten.",
    "No kick: {player} taps it.",
)


def penalised(event: e.Penalised, context: EventContext) -> list[Topic]:
    count = context.so_far.teams[event.side].penalties_conceded + 1
    return [_offence(event, context), *([MOUNTING_UP] if count in _COUNTED else [])]


def _offence(event: e.Penalised, context: EventContext) -> Topic:
    card, tackle = context.coming(e.Carded), context.earlier(e.Tackled)
    if card and card.card is Card.RED:
        return DANGEROUS
    if event.offence is Offence.TACKLE and tackle and tackle.carrier == event.offender:
        return BY_THE_CARRIER
    return OFFENCES[event.offence]
