"""Each dilemma in words, with what each answer gains and costs. The figures are those of the rules."""

from typing import NamedTuple

from rugby.series.world import numbers
from rugby.series.world.board import Reason
from rugby.series.world.dilemmas.kinds import Answer, Topic


class Asked(NamedTuple):
    title: str
    situation: str


class Offered(NamedTuple):
    label: str
    outcome: str
    afterwards: str  # what the news says was decided


RULES = {
    "risk": round(100 * numbers.STRAPPED_RISK),
    "breakdown": numbers.STRAPPED_INJURY,
    "specialist": numbers.SPECIALISTS_FEE,
    "starts": numbers.PROMISED_STARTS,
    "tour": numbers.TOUR_FEE,
    "camp": numbers.CAMP_FEE,
    "sessions": numbers.CAMP_SESSIONS,
    "extension": numbers.EXTENSION_SEASONS,
    "lessons": numbers.MENTORED_EXPERIENCE,
    "coaching": numbers.MENTORS_MATCHES,
    "dropped": numbers.DROPPED_MATCHES,
    "calmed": numbers.CALMED_BY,
    "displeasure": -numbers.CONFIDENCE_FOR[Reason.DISPLEASED],
    "if_kept": numbers.CONFIDENCE_FOR[Reason.PROMISE_KEPT],
    "if_broken": -numbers.CONFIDENCE_FOR[Reason.PROMISE_BROKEN],
}
TOPICS = {
    Topic.KNOCK: Asked("{name} has a knock", "One of your best players is sore, and wants to play on."),
    Topic.INJURY: Asked(
        "{name} is still injured", "The physio expects your {position} to miss {out} more matches."
    ),
    Topic.YOUNGSTER: Asked(
        "{name} wants to start", "At {age}, your {position} is tired of waiting. {opinion}"
    ),
    Topic.TOUR: Asked("A sponsor offers a tour", "It pays well, and would take up the whole break."),
    Topic.CAMP: Asked("There is room at a training camp", "The squad would come back better, and tired."),
    Topic.SUITOR: Asked(
        "{suitor} want {name}",
        "Your {position} is {age}, earns {wage}k, and is out of contract after this season.",
    ),
    Topic.PAY_RISE: Asked(
        "{name} wants a rise", "Your {position} earns {wage}k, and could get {asked}k elsewhere."
    ),
    Topic.MENTOR: Asked(
        "{name} offers to coach", "At {age}, your {position} has much to teach the youngsters."
    ),
    Topic.HOTHEAD: Asked("{name} has been carded", "The board thinks your {position} is a liability."),
    Topic.ASSURANCE: Asked(
        "The board wants an answer", "You are behind the target, and it asks when that will change."
    ),
}
_BREAKDOWN = "There is a {risk}% chance of breaking down in it, and missing {breakdown} matches."
_UNHAPPY = "{name} will be unhappy: no gains from training, and harder to keep when the contract ends."
_NO_REST = "Nobody rests, so {tired} of the squad will start the next tournament tired."
ANSWERS = {
    Answer.STRAP: Offered(
        "Strap it up",
        "{name} plays this match at full strength. " + _BREAKDOWN,
        "{name} was strapped up to play.",
    ),
    Answer.SIT_OUT: Offered(
        "Take no chances",
        "{name} misses this match, and the knock clears.",
        "{name} sat out a Cup tie with a knock.",
    ),
    Answer.SPECIALIST: Offered(
        "Pay for a specialist",
        "{name} is fit at once. Next season’s budget loses {specialist}k.",
        "{name} was sent to a specialist.",
    ),
    Answer.RUSH_BACK: Offered(
        "Rush the recovery", "{name} can play the next match. " + _BREAKDOWN, "{name} was rushed back."
    ),
    Answer.LET_IT_HEAL: Offered(
        "Let it heal", "{name} misses {out} matches.", "{name} was given time to heal."
    ),
    Answer.PROMISE_STARTS: Offered(
        "Promise {starts} starts",
        "{name} starts {starts} matches of the next tournament ahead of a better player, and then gains "
        "a point of {first} and of {second}, and stays loyal.",
        "{name} was promised {starts} starts.",
    ),
    Answer.NOT_YET: Offered(
        "Not yet", "Your best seven play. " + _UNHAPPY, "{name} was told to wait for a start."
    ),
    Answer.TOUR: Offered(
        "Go on tour",
        "Next season’s budget gains {tour}k. There is no training. " + _NO_REST,
        "The squad went on a sponsor’s tour.",
    ),
    Answer.STAY_HOME: Offered(
        "Stay at home",
        "The squad trains and rests as usual. The board’s confidence falls by {displeasure}.",
        "A sponsor’s tour was turned down.",
    ),
    Answer.CAMP: Offered(
        "Go to the camp",
        "Training counts {sessions} times over. Next season’s budget loses {camp}k. " + _NO_REST,
        "The squad went to a training camp.",
    ),
    Answer.USUAL_BREAK: Offered(
        "Take the usual break",
        "The squad trains once, and the tired can rest.",
        "A training camp was turned down.",
    ),
    Answer.EXTEND: Offered(
        "Extend the contract now",
        "{name} stays {extension} more seasons, and earns {asked}k from today.",
        "{name} was given a new contract early.",
    ),
    Answer.WAIT: Offered(
        "Wait for the end of the season",
        "It costs nothing now. To keep {name} then, you must beat any club’s bid.",
        "{name} was left to run down the contract.",
    ),
    Answer.RAISE: Offered(
        "Give the rise",
        "{name} earns {asked}k from today, and will be loyal when other clubs bid.",
        "{name} was given a rise.",
    ),
    Answer.HOLD_TO_CONTRACT: Offered(
        "A deal is a deal", "The wage stays. " + _UNHAPPY, "{name} was refused a rise."
    ),
    Answer.COACH: Offered(
        "Accept",
        "{name} misses the next {coaching} matches. "
        "Each of your {pupils} youngsters gains {lessons} experience.",
        "{name} stood down to coach the youngsters.",
    ),
    Answer.KEEP_PLAYING: Offered(
        "You are needed on the pitch",
        "{name} plays on, and the youngsters gain nothing.",
        "{name} was asked to play on.",
    ),
    Answer.DROP: Offered(
        "Make an example",
        "{name} misses {dropped} matches, and comes back calmer: aggression falls by {calmed} for good.",
        "{name} was dropped for indiscipline.",
    ),
    Answer.STAND_BY: Offered(
        "Stand by your player",
        "{name} plays on. The board’s confidence falls by {displeasure}.",
        "{name} was backed against the board.",
    ),
    Answer.PROMISE_A_PLACE: Offered(
        "Promise the top {place}",
        "Reach it at the next tournament, and confidence rises by {if_kept}. "
        "Fall short, and it falls by {if_broken}.",
        "The board was promised a good tournament.",
    ),
    Answer.ASK_FOR_TIME: Offered(
        "Ask for time", "The board’s confidence falls by {displeasure}.", "The board was asked for time."
    ),
}
PROMISED_A_PLACE = "You have promised the board a place in the top {place} at this tournament."
PROMISED_STARTS = "You still owe {name} {starts} at this tournament."
