"""How each move and kick-off may end, from the contests that its play would roll.

The figures on the buttons (`button_figures`) and the computer's forecasts are both made from these. They are
floats, for speed; `odds` has the exact fractions of a single call.
"""

from msgspec import Struct

from rugby.engine.athlete import Athlete
from rugby.engine.calls import Call, Kind
from rugby.engine.chance.contest import SCALE
from rugby.engine.chance.quality import QUALITIES
from rugby.engine.early_edition_lookahead import CarriersRun, Delivery, runs_and_passes
from rugby.engine.legal import legal_calls
from rugby.engine.moves import high_ball
from rugby.engine.moves.move_plan import MovePlan, plan_moves
from rugby.engine.outcomes import Quality
from rugby.engine.plays import kick_off, loose_ball
from rugby.engine.state import Moment, State


class Restart(Struct, gc=False):
    """What becomes of a kick-off or a drop-out, if no penalty stops it. The rest is the other side's ball."""

    won: float  # caught, or knocked back and gathered
    own_scrum: float
    their_scrum: float


class Lookahead(Struct):
    state: State
    calls: list[Call]  # all of the attack's, but for leaving it to the player
    moves: dict[Call, MovePlan] = {}
    restarts: dict[Call, Restart] = {}
    # The first two editions have these in place of moves.
    runs: dict[Kind, CarriersRun] = {}
    passes: dict[Call, list[Delivery]] = {}


_last: Lookahead | None = None


def look_ahead(state: State) -> Lookahead:
    """The last one is kept, since the win bar and the buttons ask in turn. No state is changed once made."""
    global _last
    ahead = _last
    if ahead is None or ahead.state is not state:
        ahead = Lookahead(state, legal_calls(state, state.attacking)[:-1])
        if state.moment is Moment.BALL_IN_HAND and state.rules.whole_moves:
            ahead.moves = plan_moves(state, ahead.calls)
        elif state.moment is Moment.BALL_IN_HAND:
            ahead.runs, ahead.passes = runs_and_passes(state, ahead.calls)
        elif state.moment in (Moment.KICK_OFF, Moment.DROP_OUT):
            # The chase moves everyone, so each call is rehearsed on a copy of the state.
            ahead.restarts = {call: _restart(state.copy(), call) for call in ahead.calls}
        _last = ahead
    return ahead


def _restart(state: State, call: Call) -> Restart:
    rules, long = state.rules, call.kind is Kind.KICK_OFF_LONG
    kick = kick_off.kick_test(rules, state.athlete(state.carrier))
    jumpers = chaser, receiver = kick_off.jumpers(state, call)
    kick_off.chase(state, chaser, receiver, *kick_off.landing(state, call))
    races = [_race_after_a_knock_back(state, jumper, jumper is chaser) for jumper in jumpers]
    won = own_scrum = their_scrum = 0.0
    for quality, weight in zip(QUALITIES, kick.weights, strict=True):
        share = weight / kick.total
        if quality is Quality.POOR and not long:
            falls_short = share * kick_off.ten_metres_test(rules).weights[0] / SCALE
            their_scrum, share = their_scrum + falls_short, share - falls_short
        jump = kick_off.jump_test(rules, long, quality, chaser.jumping, receiver.jumping)
        for jumper, first, race in zip(jumpers, jump.weights, races, strict=True):
            chasing = jumper is chaser
            reasons = kick_off.chasers_catch(rules, quality) if chasing else ()
            hands = high_ball.handling_test(rules, jumper.handling, chasing, *reasons)
            each = share * first / SCALE / hands.total
            caught, knocked_back, knocked_on = [each * weight for weight in hands.weights]
            gathers = (
                race.contest(*kick_off.race_after_a_knock_back(rules, call.kind, quality)).weights[0] / SCALE
            )
            won += caught * chasing + knocked_back * gathers
            their_scrum += knocked_on * chasing
            own_scrum += knocked_on * (not chasing)
    return Restart(won, own_scrum, their_scrum)


def _race_after_a_knock_back(state: State, jumper: Athlete, chasing: bool) -> loose_ball.Race:
    spot = high_ball.knocked_back_to(state.rules, jumper, kick_off.nearest_mate(state, jumper), chasing)
    return loose_ball.race(state.rules, state.attack.playing(), state.defence.playing(), *spot)
