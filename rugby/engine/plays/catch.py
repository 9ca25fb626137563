"""CATCH: a player has the ball in hand, and will run, pass or kick."""

from rugby.engine.athlete import Athlete
from rugby.engine.events import LinedUp
from rugby.engine.outcomes import Field, Formation
from rugby.engine.pitch import formation
from rugby.engine.referee.bench import return_from_sin_bin
from rugby.engine.referee.passage import Passage, Play
from rugby.engine.state import Moment


def catch(passage: Passage, player: Athlete, space: float = 0.0, field: Field = Field.USUAL) -> Play | None:
    """A new phase: both sides form up around him, and the managers call."""
    state = passage.state
    state.give_ball(player)
    player.tied_in = False
    return_from_sin_bin(passage)
    formation.form_up(state, space, retired=field is Field.SET)
    state.field = field
    return _await_calls(passage)


def catch_in_the_line(passage: Passage) -> Play | None:
    """The end of a pass: the phase goes on, with whatever space the pass has made."""
    return_from_sin_bin(passage)
    formation.keep_shape(passage.state)
    return _await_calls(passage)


def _await_calls(passage: Passage) -> Play | None:
    passage.state.moment = Moment.BALL_IN_HAND
    passage.record(LinedUp(passage.state.attacking, Formation.OPEN_PLAY))
    return None
