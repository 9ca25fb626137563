"""What there is to say about each kind of event. A module holds the words for one part of the game.

No phrase promises what the referee may yet undo, or names a length of time that the rules may change.
"""

from rugby.engine import events as e
from rugby.matches.presentation.commentary.context import EventContext
from rugby.matches.presentation.commentary.topic import Topic
from rugby.matches.presentation.commentary.topics import (
    bench,
    clock,
    goals,
    kicking,
    loose_ball,
    passing,
    penalties,
    restarts,
    rucks,
    running,
    set_pieces,
    tackling,
    tries,
)


def topics_of(context: EventContext) -> list[Topic]:
    """What happened, and then anything that makes it matter. Each is a sentence or two of the one line."""
    match event := context.event:
        case e.TryScored():
            return tries.scored(event, context)
        case e.KickedAtGoal():
            return goals.kicked(event, context)
        case e.Penalised():
            return penalties.penalised(event, context)
        case e.KickedOff():
            return [restarts.kicked_off(event), *clock.late_restart(context)]
    return [_topic_of(context)]


def _topic_of(context: EventContext) -> Topic:
    match event := context.event:
        case e.Passed():
            return passing.passed(event, context)
        case e.Ran():
            return running.ran(event, context)
        case e.Chased():
            return running.CAUGHT if event.caught else running.AWAY
        case e.Tackled():
            return tackling.tackled(event, context)
        case e.Rucked():
            return rucks.rucked(event, context)
        case e.Scrambled():
            return loose_ball.scrambled(event)
        case e.Spilled():
            return loose_ball.SPILLS[event.outcome]
        case e.Gathered():
            return loose_ball.gathered(context)
        case e.Jumped():
            return restarts.jumped(context)
        case e.Handled():
            return (
                restarts.handled(event, context)
                if context.earlier(e.Jumped)
                else set_pieces.handled(event, context)
            )
        case e.LinedUp():
            return set_pieces.LINE_UPS[event.play]
        case e.Scrummed():
            return set_pieces.scrummed(event, context)
        case e.ThrownIn():
            return set_pieces.thrown_in(event, context)
        case e.Kicked():
            return kicking.kicked(event)
        case e.MadeDead():
            return kicking.made_dead(event)
        case e.Tapped():
            return penalties.TAPPED
        case e.Carded():
            return penalties.CARDS[event.card]
        case e.Injured() | e.Replaced() | e.Returned():
            return bench.changed(event)
        case e.PeriodStarted() | e.PeriodEnded() | e.FullTime():
            return clock.whistled(event, context)
    raise ValueError(f"The commentary has no words for {type(event).__name__}.")
