"""A player is through the line, by a run or an interception, with only the Sweeper to beat."""

from rugby.engine.athlete import Athlete
from rugby.engine.events import LinedUp
from rugby.engine.moves.in_goal import score_try
from rugby.engine.outcomes import Formation
from rugby.engine.pitch.geometry import distance, infield, nearest, place
from rugby.engine.referee.passage import Passage, Play
from rugby.engine.rules import laws
from rugby.engine.state import Moment, State


def only_the_sweeper(passage: Passage, runner: Athlete) -> Play | None:
    state, rules = passage.state, passage.rules
    if state.x >= laws.LENGTH:
        return score_try(passage, runner)
    state.moment = Moment.LINE_BREAK
    for defender in state.defence.playing():
        place(defender, min(defender.x, state.x - rules.beaten_line_metres), defender.y)
    for mate in state.attack.playing():
        if mate is not runner:
            place(mate, min(mate.x, state.x - 2), mate.y)
    place(state.athlete(state.sweeper), state.x + rules.sweeper_metres, state.y + 2 * infield(state.y))
    passage.record(LinedUp(state.attacking, Formation.OPEN_PLAY))
    return None


def support(state: State) -> Athlete | None:
    """The team-mate whom the runner could pass to after drawing the Sweeper, if the edition allows that."""
    if not state.rules.whole_moves:
        return None
    mate = nearest(state.attack.free_but(state.carrier), state.x, state.y)
    return mate if distance(mate, state.x, state.y) <= state.rules.support_metres else None
