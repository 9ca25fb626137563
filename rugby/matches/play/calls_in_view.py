"""Which of the attack's calls are in view. The others are a tap away, under More."""

from rugby.coaching.values.payoff_matrix import PayoffMatrix
from rugby.engine.button_figures import FiguresByCall, best_of_each_move
from rugby.engine.calls import KICKS, Call, Kind
from rugby.engine.matchups import RUNNING_MOVES
from rugby.engine.plays.kicking import ends_the_period
from rugby.engine.rules import laws
from rugby.engine.state import Moment, State

# A kick or a penalty is hopeless when it gives away more than this many tries against the best call.
HOPELESS = 0.45

_TO_TOUCH = Call(Kind.KICK_TOUCH)


def calls_in_view(state: State, shown: FiguresByCall) -> list[Call]:
    """At most four. Each keeps its place from turn to turn, so a place is no advice."""
    if state.moment is Moment.LINE_BREAK:
        return list(shown)
    matrix = PayoffMatrix.of(state)
    worth = dict(zip(matrix.calls, matrix.seen_by(state.attacking).worths, strict=True))

    def best(*kinds: Kind) -> Call:
        return max((call for call in shown if call.kind in kinds), key=worth.__getitem__)

    if state.moment is Moment.PENALTY:
        return [call for call in shown if worth[call] > -HOPELESS]
    if state.moment is not Moment.BALL_IN_HAND:
        return [best(Kind.KICK_OFF_SHORT), best(Kind.KICK_OFF_LONG)]
    moves = [call for move, call in best_of_each_move(shown).items() if move in RUNNING_MOVES]
    if _TO_TOUCH in shown and touch_wins_the_match(state):
        return [*moves, _TO_TOUCH]
    kick = best(*KICKS)
    return [*moves, kick] if worth[kick] > -HOPELESS else moves


def touch_wins_the_match(state: State) -> bool:
    return state.period == laws.HALVES and state.lead > 0 and ends_the_period(state)
