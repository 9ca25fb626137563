"""The ball in either in-goal: a try, or a dead ball."""

from rugby.engine.athlete import Athlete
from rugby.engine.events import MadeDead, TryScored
from rugby.engine.referee.passage import Passage, Play
from rugby.engine.rules import laws


def score_try(passage: Passage, scorer: Athlete) -> Play:
    state = passage.state
    state.attack.points += laws.TRY_POINTS
    passage.record(TryScored(state.attacking, scorer.id, laws.TRY_POINTS))
    # In sudden death the try has won it, and the stoppage before the kick-off ends the match.
    return Play.KICK_OFF if state.sudden_death else Play.CONVERSION


def make_dead(passage: Passage, player: Athlete | None, carried_back: bool) -> Play:
    """The ball is dead behind the line of the side that now has it."""
    state = passage.state
    passage.record(
        MadeDead(state.attacking, None if player is None else player.id, carried_back), moved=False
    )
    state.put_ball(state.x, state.y)
    if not carried_back:
        return Play.DROP_OUT
    state.turn_over()
    return Play.SCRUM
