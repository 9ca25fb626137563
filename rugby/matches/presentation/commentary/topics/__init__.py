"""What there is to say about each kind of event. A module holds the words for one part of the game.

No phrase promises what the referee may yet undo, or names a length of time that the rules may change.
"""

from rugby.engine import events as e
from rugby.matches.presentation.commentary.scene import Scene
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


def topics_of(scene: Scene) -> list[Topic]:
    """What happened, and then anything that makes it matter. Each is a sentence or two of the one line."""
    match event := scene.event:
        case e.TryScored():
            return tries.scored(event, scene)
        case e.KickedAtGoal():
            return goals.kicked(event, scene)
        case e.Penalised():
            return penalties.penalised(event, scene)
        case e.KickedOff():
            return [restarts.kicked_off(event), *clock.late_restart(scene)]
    return [_topic_of(scene)]


def _topic_of(scene: Scene) -> Topic:
    match event := scene.event:
        case e.Passed():
            return passing.passed(event, scene)
        case e.Ran():
            return running.ran(event, scene)
        case e.Chased():
            return running.CAUGHT if event.caught else running.AWAY
        case e.Tackled():
            return tackling.tackled(event, scene)
        case e.Rucked():
            return rucks.rucked(event, scene)
        case e.Scrambled():
            return loose_ball.scrambled(event)
        case e.Spilled():
            return loose_ball.SPILLS[event.outcome]
        case e.Gathered():
            return loose_ball.gathered(scene)
        case e.Jumped():
            return restarts.jumped(scene)
        case e.Handled():
            return (
                restarts.handled(event, scene)
                if scene.earlier(e.Jumped)
                else set_pieces.handled(event, scene)
            )
        case e.LinedUp():
            return set_pieces.LINE_UPS[event.play]
        case e.Scrummed():
            return set_pieces.scrummed(event, scene)
        case e.ThrownIn():
            return set_pieces.thrown_in(event, scene)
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
            return clock.whistled(event, scene)
    raise ValueError(f"The commentary has no words for {type(event).__name__}.")
