"""The calls that are worth weighing with the ball in hand: each move at its best runner, and the kicks."""

from msgspec.structs import replace

from rugby.engine.calls import Call
from rugby.engine.lookahead import Lookahead
from rugby.engine.matchups import MAIN_DEFENCES, Move
from rugby.engine.moves.move_plan import MovePlan
from rugby.engine.plays.tackle import chance_of_losing_it

# What losing the ball in the tackle and a pass that goes to ground cost, where a line break gains 1.
_LOST, _SPILLED = 0.6, 0.4


def shortlist(ahead: Lookahead) -> Lookahead:
    """With a third of the calls, a turn is weighed in half the time and for nearly the same value."""
    if not ahead.moves:
        return ahead
    best: dict[Move, Call] = {}
    for plan in sorted(ahead.moves.values(), key=_merit):
        best[plan.move] = plan.call
    calls = [call for call in ahead.calls if call not in ahead.moves or call in best.values()]
    return replace(ahead, calls=calls)


def _merit(plan: MovePlan) -> float:
    breaks, arrives = sum(plan.breaks[: len(MAIN_DEFENCES)]) / len(MAIN_DEFENCES), plan.flight.arrives
    lost = chance_of_losing_it(plan.state.rules, plan.runner, plan.marker, plan.x, plan.y)
    return arrives * (breaks - _LOST * (1 - breaks) * lost) - _SPILLED * (1 - arrives)
