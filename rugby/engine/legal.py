"""Which calls each side may make."""

from rugby.engine.calls import DEFENCES, GUESSES, LANES, LEAVE, RUNS, TWO_ON_ONE_GUESSES, Call, Kind
from rugby.engine.chance import pass_dice
from rugby.engine.moves.line_break import support
from rugby.engine.moves.pass_plan import flight, switch_runner
from rugby.engine.outcomes import Quality
from rugby.engine.pitch.formation import attacking_line
from rugby.engine.pitch.geometry import from_posts, in_goal_range
from rugby.engine.rules import laws
from rugby.engine.squad import Skill
from rugby.engine.state import Moment, State
from rugby.engine.team import Side

_RUNS = [Call(kind) for kind in RUNS]
_KICKS = [Call(Kind.KICK_SHORT), Call(Kind.KICK_LONG)]
_KICK_OFFS = [
    Call(kind, lane) for kind in (Kind.KICK_OFF_SHORT, Kind.KICK_OFF_LONG) for lane in range(len(LANES))
]
_PENALTIES = [Call(Kind.PENALTY_TAP), Call(Kind.PENALTY_SCRUM), Call(Kind.PENALTY_TOUCH)]
_READY = [Call(Kind.SECOND_HALF)]
_DEFENCES = [Call(kind) for kind in DEFENCES]
_GUESSES = [Call(kind) for kind in GUESSES]
_TWO_ON_ONE = [*_RUNS, Call(Kind.DRAW_PASS)]
_TWO_ON_ONE_GUESSES = [Call(kind) for kind in TWO_ON_ONE_GUESSES]
_BOTH_CALL = (Moment.BALL_IN_HAND, Moment.LINE_BREAK)


def has_call(state: State, side: Side) -> bool:
    return not state.over if side is state.attacking else state.moment in _BOTH_CALL or state.half_time


def replies(state: State) -> list[Call]:
    """What the attack's call may meet. It is empty where the other side has no say in the play."""
    if state.moment is Moment.LINE_BREAK:
        return _TWO_ON_ONE_GUESSES if support(state) else _GUESSES
    return _DEFENCES if state.moment is Moment.BALL_IN_HAND else []


def legal_calls(state: State, side: Side) -> list[Call]:
    """`LEAVE` comes last. The list is empty for a side with nothing to decide."""
    if not has_call(state, side):
        return []
    if side is not state.attacking:
        return [*(replies(state) or _READY), LEAVE]
    match state.moment:
        case Moment.BALL_IN_HAND:
            return [*_RUNS, *_passes(state), *_kicks(state), LEAVE]
        case Moment.LINE_BREAK:
            return [*(_TWO_ON_ONE if support(state) else _RUNS), LEAVE]
        case Moment.PENALTY:
            return [
                *_PENALTIES,
                *([Call(Kind.PENALTY_GOAL)] if in_goal_range(state.x, state.y) else []),
                LEAVE,
            ]
    return [*_KICK_OFFS, LEAVE]


def can_drop_goal(state: State) -> bool:
    return from_posts(state.x, state.y) <= laws.LONG_KICK_METRES[Quality.EXCELLENT]


def _passes(state: State) -> list[Call]:
    carrier = state.athlete(state.carrier)
    sides = attacking_line(state)
    calls = [Call(Kind.PASS, mate.id) for side in sides for mate in side]
    calls += [
        Call(Kind.MISS_PASS, side[1].id)
        for side in sides
        if len(side) > 1 and pass_dice.range_of(state.rules, flight(carrier, side[1]))
    ]
    calls += [
        Call(Kind.POP, side[0].id)
        for side in sides
        if side and abs(side[0].y - state.y) <= state.rules.pop_metres
    ]
    if Skill.HAIL_MARY_PASS in carrier.player.skills:
        calls += [Call(Kind.HAIL_MARY, mate.id) for side in sides for mate in side]
    if state.rules.whole_moves:
        calls += [Call(Kind.SWITCH, switch_runner(side).id) for side in sides if side]
    return calls


def _kicks(state: State) -> list[Call]:
    kicks = [*_KICKS, Call(Kind.KICK_TOUCH)] if state.rules.whole_moves else _KICKS
    return [*kicks, Call(Kind.DROP_GOAL)] if can_drop_goal(state) else kicks
