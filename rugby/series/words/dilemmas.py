"""Each dilemma in words, with what each answer gains and costs. The figures are those of the rules."""

from typing import NamedTuple

from rugby.series.world import numbers
from rugby.series.world.board import Reason
from rugby.series.world.dilemmas.kinds import Answer, Topic


class Question(NamedTuple):
    title: str
    situation: str


class AnswerWords(NamedTuple):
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
    Topic.KNOCK: Question("{name} has a knock", "One of your best players is sore, and wants to play on."),
    Topic.INJURY: Question(
        "{name} is still injured", "The physio expects your {position} to miss {out} more matches."
    ),
    Topic.YOUNGSTER: Question(
        "{name} wants to start", "At {age}, your {position} is tired of waiting. {opinion}"
    ),
    Topic.TOUR: Question("A sponsor offers a tour", "It pays well, and would take up the whole break."),
    Topic.CAMP: Question("There is room at a training camp", "The squad would come back better, and tired."),
    Topic.SUITOR: Question(
        "{suitor} want {name}",
        "Your {position} is {age}, earns {wage}k, and is out of contract after this season.",
    ),
    Topic.PAY_RISE: Question(
        "{name} wants a rise", "Your {position} earns {wage}k, and could get {asked}k elsewhere."
    ),
    Topic.MENTOR: Question(
        "{name} offers to coach", "At {age}, your {position} has much to teach the youngsters."
    ),
    Topic.HOTHEAD: Question("{name} has been carded", "The board thinks your {position} is a liability."),
    Topic.ASSURANCE: Question(
        "The board wants an answer", "You are behind the target, and it asks when that will change."
    ),
}
_BREAKDOWN = "There is a {risk}% chance of breaking down in it, and missing {breakdown} matches."
_UNHAPPY = "{name} will be unhappy: no gains from training, and harder to keep when the contract ends."
_NO_REST = "Nobody rests, so {tired} of the squad will start the next tournament tired."
ANSWERS = {
    Answer.STRAP: AnswerWords(
        "Strap it up",
        "{name} plays this match at full strength. " + _BREAKDOWN,
        "{name} was strapped up to play.",
    ),
    Answer.SIT_OUT: AnswerWords(
        "Take no chances",
        "{name} misses this match, and the knock clears.",
        "{name} sat out a Cup tie with a knock.",
    ),
    Answer.SPECIALIST: AnswerWords(
        "Pay for a specialist",
        "{name} is fit at once. Next season’s budget loses {specialist}k.",
        "{name} was sent to a specialist.",
    ),
    Answer.RUSH_BACK: AnswerWords(
        "Rush the recovery", "{name} can play the next match. " + _BREAKDOWN, "{name} was rushed back."
    ),
    Answer.LET_IT_HEAL: AnswerWords(
        "Let it heal", "{name} misses {out} matches.", "{name} was given time to heal."
    ),
    Answer.PROMISE_STARTS: AnswerWords(
        "Promise {starts} starts",
        "{name} starts {starts} matches of the next tournament ahead of a better player, and then gains "
        "a point of {first} and of {second}, and stays loyal.",
        "{name} was promised {starts} starts.",
    ),
    Answer.NOT_YET: AnswerWords(
        "Not yet", "Your best seven play. " + _UNHAPPY, "{name} was told to wait for a start."
    ),
    Answer.TOUR: AnswerWords(
        "Go on tour",
        "Next season’s budget gains {tour}k. There is no training. " + _NO_REST,
        "The squad went on a sponsor’s tour.",
    ),
    Answer.STAY_HOME: AnswerWords(
        "Stay at home",
        "The squad trains and rests as usual. The board’s confidence falls by {displeasure}.",
        "A sponsor’s tour was turned down.",
    ),
    Answer.CAMP: AnswerWords(
        "Go to the camp",
        "Training counts {sessions} times over. Next season’s budget loses {camp}k. " + _NO_REST,
        "The squad went to a training camp.",
    ),
    Answer.USUAL_BREAK: AnswerWords(
        "Take the usual break",
        "The squad trains once, and the tired can rest.",
        "A training camp was turned down.",
    ),
    Answer.EXTEND: AnswerWords(
        "Extend the contract now",
        "{name} stays {extension} more seasons, and earns {asked}k from today.",
        "{name} was given a new contract early.",
    ),
    Answer.WAIT: AnswerWords(
        "Wait for the end of the season",
        "It costs nothing now. To keep {name} then, you must beat any club’s bid.",
        "{name} was left to run down the contract.",
    ),
    Answer.RAISE: AnswerWords(
        "Give the rise",
        "{name} earns {asked}k from today, and will be loyal when other clubs bid.",
        "{name} was given a rise.",
    ),
    Answer.HOLD_TO_CONTRACT: AnswerWords(
        "A deal is a deal", "The wage stays. " + _UNHAPPY, "{name} was refused a rise."
    ),
    Answer.COACH: AnswerWords(
        "Accept",
        "{name} misses the next {coaching} matches. "
        "Each of your {pupils} youngsters gains {lessons} experience.",
        "{name} stood down to coach the youngsters.",
    ),
    Answer.KEEP_PLAYING: AnswerWords(
        "You are needed on the pitch",
        "{name} plays on, and the youngsters gain nothing.",
        "{name} was asked to play on.",
    ),
    Answer.DROP: AnswerWords(
        "Make an example",
        "{name} misses {dropped} matches, and comes back calmer: aggression falls by {calmed} for good.",
        "{name} was dropped for indiscipline.",
    ),
    Answer.STAND_BY: AnswerWords(
        "Stand by your player",
        "{name} plays on. The board’s confidence falls by {displeasure}.",
        "{name} was backed against the board.",
    ),
    Answer.PROMISE_A_PLACE: AnswerWords(
        "Promise the top {place}",
        "Reach it at the next tournament, and confidence rises by {if_kept}. "
        "Fall short, and it falls by {if_broken}.",
        "The board was promised a good tournament.",
    ),
    Answer.ASK_FOR_TIME: AnswerWords(
        "Ask for time", "The board’s confidence falls by {displeasure}.", "The board was asked for time."
    ),
}
PROMISED_A_PLACE = "You have promised the board a place in the top {place} at this tournament."
PROMISED_STARTS = "You still owe {name} {starts} at this tournament."
