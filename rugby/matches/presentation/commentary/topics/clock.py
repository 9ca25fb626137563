"""The start and end of each period, and time running out."""

from rugby.engine import events as e
from rugby.engine.rules import laws
from rugby.engine.team import Side
from rugby.matches.presentation.commentary.context import EventContext
from rugby.matches.presentation.commentary.match_so_far import ONE_SCORE
from rugby.matches.presentation.commentary.topic import Headline, Topic

_LAST_MINUTE = 60

TOSS = Topic("{side} win the toss and will kick off.", "The toss goes to {side}, who get us under way.")
SECOND_HALF = Topic("{side} to start the second half.", "They change ends, and {side} will restart.")
SUDDEN_DEATH = Topic("Sudden death: the next score wins. {side} kick off.", headline=Headline.SUDDEN_DEATH)
HALF_TIME = Topic("Half-time. {standing}.", "That's the half. {standing}.", headline=Headline.HALF_TIME)
STILL_LEVEL = Topic("Time is up and it's {score}. Nobody goes home yet.")
WON = Topic("The final whistle! {winner} win it, {score}.", "It's all over: {winner} take it, {score}.")
HELD_ON = Topic("The final whistle! {winner} hold on, {score}.", "It's over, and {winner} survive: {score}.")
DRAWN = Topic("The final whistle, and nothing between them: {score}.")
FORFEITED = Topic("{forfeited_by} have too few players to go on. {winner} win.")

HOOTER_FOR_THE_HALF = Topic("There's the hooter: last play of the half.")
HOOTER = Topic("The hooter goes: this is the last play.")
HOOTER_WHEN_LEVEL = Topic("The hooter goes at {score}: a score now wins it.")
HOOTER_WHEN_CLOSE = Topic("The hooter goes, with {trailers} {margin} behind.")
LATE_AND_LEVEL = Topic("Under a minute left, and it's level.")
LATE_AND_CLOSE = Topic("Under a minute left, and {margin} in it.")


def whistled(event: e.PeriodStarted | e.PeriodEnded | e.FullTime, context: EventContext) -> Topic:
    match event:
        case e.PeriodStarted():
            return (
                SUDDEN_DEATH if context.in_sudden_death else SECOND_HALF if context.in_second_half else TOSS
            )
        case e.PeriodEnded():
            return HALF_TIME if event.period < laws.HALVES else STILL_LEVEL
    if event.winner is None:
        return DRAWN
    if event.forfeited_by is not None:
        return FORFEITED
    # To hold on is to be within reach of rivals who had the ball for the last play.
    last_call, last_try = context.earlier(e.Revealed), context.earlier(e.TryScored)
    defended = last_call and last_call.side is not event.winner
    snatched = last_try and last_try.side is event.winner
    return HELD_ON if defended and not snatched and context.lead(event.winner) <= ONE_SCORE else WON


def late_restart(context: EventContext) -> list[Topic]:
    margin = abs(context.lead(Side.HOME))
    if not context.in_second_half or not 0 < context.seconds_left < _LAST_MINUTE or margin > ONE_SCORE:
        return []
    return [LATE_AND_CLOSE if margin else LATE_AND_LEVEL]


def hooter(context: EventContext) -> list[Topic]:
    """For the caption of a turn in which time ran out and play went on."""
    first, last = context.events[0], context.events[-1]
    if context.in_sudden_death or not first.clock < context.half_seconds <= last.clock:
        return []
    if any(isinstance(event, e.PeriodEnded | e.FullTime) for event in context.events):
        return []
    if not context.in_second_half:
        return [HOOTER_FOR_THE_HALF]
    margin = abs(context.lead(Side.HOME))
    return [HOOTER if margin > ONE_SCORE else HOOTER_WHEN_CLOSE if margin else HOOTER_WHEN_LEVEL]
