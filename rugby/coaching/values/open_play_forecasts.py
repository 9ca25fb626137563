"""Forecasts with the ball in hand: moves and kicks against each of the four defences."""

from functools import lru_cache
from operator import mul

from rugby.coaching.values.play_endings import Ending, Forecast
from rugby.engine.athlete import Athlete
from rugby.engine.calls import DEFENCES, RUNS, Kind
from rugby.engine.chance.contest import SCALE, shifted
from rugby.engine.chance.quality import QUALITIES
from rugby.engine.chance.reasons import edge_of
from rugby.engine.early_edition_lookahead import CarriersRun, Delivery
from rugby.engine.lookahead import Lookahead
from rugby.engine.moves.move_plan import MovePlan
from rugby.engine.outcomes import Bounce, Landing, Quality
from rugby.engine.pitch.geometry import from_touch
from rugby.engine.plays import goal_kicking, kicking, loose_ball, run, tackle
from rugby.engine.rules import laws
from rugby.engine.rules.edition import Edition
from rugby.engine.state import State

# Looked up once, since an enum's members are slow to reach and these are needed for every pass.
_ARRIVES, _SPILLED, _OPENING, _SQUARED = (
    Ending.PASS_ARRIVES,
    Ending.SPILLED,
    Ending.RECEIVERS_OPENING,
    Ending.RECEIVERS_OPENING_SQUARED,
)
_BREAK_OUT_WIDE, _RUCK_OUT_WIDE = Ending.BREAK_OUT_WIDE, Ending.RUCK_OUT_WIDE
_TACKLED, _SMOTHERED, _THEIR_SET_PIECE = Ending.TACKLED, Ending.SMOTHERED, Ending.THEIR_SET_PIECE
_BREAKS = [Ending.LINE_BREAK_INTO_COVER if kind is Kind.DROP_BACK else Ending.LINE_BREAK for kind in DEFENCES]
_KICKS = (Kind.KICK_LONG, Kind.KICK_SHORT)
_GOOD, _TRUE, _ONE_BOUNCE = Quality.GOOD, Bounce.TRUE, 1 / kicking.BOUNCE.total
# How the race for a kick ends: won, and lost.
_IN_GOAL = Ending.TRY, Ending.KICK_INTO_THE_IN_GOAL
_IN_THE_FIELD = Ending.KICK_REGATHERED, Ending.KICK_FIELDED


def open_play(ahead: Lookahead) -> list[list[Forecast]]:
    state = ahead.state
    near_touch = laws.MIDFIELD - state.rules.near_touch_metres
    table = []
    for call in ahead.calls:
        if plan := ahead.moves.get(call):
            table.append(_move(plan))
        elif deliveries := ahead.passes.get(call):
            table.append([_pass(delivery, near_touch) for delivery in deliveries])
        elif call.kind in RUNS:
            table.append(_run(state, call.kind, ahead.runs[call.kind]))
        elif call.kind is Kind.KICK_TOUCH:
            table.append(_kick_for_touch(state))
        else:
            table.append(_kick(state, call.kind) if call.kind in _KICKS else _drop_goal(state))
    return table


def tackled(
    rules: Edition, carrier: Athlete, tackler: Athlete, chance: float, x: float, y: float, held: Ending
) -> Forecast:
    if x >= laws.LENGTH:
        grounded = tackle.grounding_test(rules, carrier, tackler).weights[0] / SCALE
        return [
            (Ending.TRY, chance * grounded, x),
            (Ending.TACKLED_OVER_THE_LINE, chance * (1 - grounded), x),
        ]
    lost = chance * tackle.chance_of_losing_it(rules, carrier, tackler, x, y)
    wide = abs(y / laws.MIDFIELD - 1)
    return [
        (_THEIR_SET_PIECE, lost, x),
        (held, chance - lost, x),
        (_RUCK_OUT_WIDE, (chance - lost) * wide, x),
    ]


def _move(plan: MovePlan) -> list[Forecast]:
    rules, runner, marker, y, row = plan.state.rules, plan.runner, plan.marker, plan.y, []
    wide, flights = abs(y / laws.MIDFIELD - 1), plan.flights()
    for flight, beats, end, through in zip(flights, plan.breaks, plan.run_ends(), _BREAKS, strict=True):
        arrives, x, held = flight.arrives, plan.x + end.through, _SMOTHERED if end.smothered else _TACKLED
        breaks = arrives * beats
        forecast = tackled(rules, runner, marker, arrives - breaks, plan.x + end.stopped, y, held)
        forecast += (
            (through if x < laws.LENGTH else Ending.TRY, breaks, x),
            (_BREAK_OUT_WIDE, breaks * wide, x),
        )
        if arrives < 1:
            forecast.append((_SPILLED, 1 - arrives - flight.through - flight.intercepted, plan.x))
        if flight.intercepted:
            forecast += (Ending.INTERCEPTED, flight.intercepted, plan.x), (through, flight.through, plan.x)
        row.append(forecast)
    return row


def _run(state: State, way: Kind, attempt: CarriersRun) -> list[Forecast]:
    """Before the third edition, as is `_pass`."""
    rules, marker, y, row = state.rules, attempt.marker, attempt.y, []
    wide, carrier = abs(y / laws.MIDFIELD - 1), state.athlete(state.carrier)
    for defence, breaks, through in zip(DEFENCES, attempt.breaks, _BREAKS, strict=True):
        x = state.x + run.break_metres(rules, defence)
        stopped = state.x + run.carried(rules, way, defence, attempt.space)
        forecast = tackled(rules, carrier, marker, 1 - breaks, stopped, y, _TACKLED)
        forecast += (
            (through if x < laws.LENGTH else Ending.TRY, breaks, x),
            (_BREAK_OUT_WIDE, breaks * wide, x),
        )
        row.append(forecast)
    return row


def _pass(delivery: Delivery, near_touch: float) -> Forecast:
    arrives, x, across = delivery.arrives, delivery.x, abs(delivery.y - laws.MIDFIELD)
    opening, wide = arrives * delivery.breaks, across / laws.MIDFIELD
    forecast = [
        (_ARRIVES, arrives, x),
        (_SPILLED, 1 - arrives - delivery.through - delivery.intercepted, x),
        (_OPENING, opening, x),
        (_SQUARED, opening * delivery.breaks, x),
        (_BREAK_OUT_WIDE, opening * wide, x),
        (_RUCK_OUT_WIDE, (arrives - opening) * wide, x),
    ]
    if delivery.intercepted:
        forecast += (Ending.INTERCEPTED, delivery.intercepted, x), (Ending.LINE_BREAK, delivery.through, x)
    if delivery.further > opening:
        forecast.append((Ending.OPENING_FURTHER_OUT, delivery.further - opening, x))
    if across >= near_touch:
        forecast.append((Ending.RECEIVER_NEAR_TOUCH, arrives - opening, x))
    return forecast


def _kick(state: State, kind: Kind) -> list[Forecast]:
    """For speed, every kick is taken to come down where a good one would."""
    rules, strike = state.rules, kicking.kick_test(state)
    _, x, y = kicking.landing(state, kind, _GOOD, _TRUE)
    out = _kicked_out(state, kind) if from_touch(y) <= rules.bounce_metres[kind] else []
    in_play = 1 - len(out) * _ONE_BOUNCE
    race = loose_ball.race(rules, state.attack.playing(), state.defence.playing(), x, y)
    won, lost = _IN_GOAL if x >= laws.LENGTH else _IN_THE_FIELD
    chances = _regathers(rules, kind, strike.weights, edge_of(race.reasons))
    return [[(won, in_play * chance, x), (lost, in_play * (1 - chance), x), *out] for chance in chances]


def _kicked_out(state: State, kind: Kind) -> Forecast:
    astray = [kicking.landing(state, kind, _GOOD, bounce) for bounce in (Bounce.LEFT, Bounce.RIGHT)]
    return [
        (Ending.KICK_INTO_THE_IN_GOAL if landing is Landing.DEAD else _THEIR_SET_PIECE, _ONE_BOUNCE, x)
        for landing, x, _ in astray
        if landing is not Landing.IN_PLAY
    ]


@lru_cache(maxsize=4096)
def _regathers(rules: Edition, kind: Kind, strike: tuple[int, ...], head_start: int) -> list[float]:
    """That the race for a kick is won, against each defence."""
    chances = []
    for defence in DEFENCES:
        edges = [
            head_start + edge_of(kicking.chase_reasons(rules, kind, defence, quality))
            for quality in QUALITIES
        ]
        weights = [shifted(loose_ball.EVEN_PERCENT, edge) for edge in edges]
        chances.append(sum(map(mul, strike, weights)) / (sum(strike) * SCALE))
    return chances


def _kick_for_touch(state: State) -> list[Forecast]:
    strike = kicking.kick_test(state)
    forecast: Forecast = []
    for quality, weight in zip(QUALITIES, strike.weights, strict=True):
        chance, x = weight / strike.total, kicking.in_touch(state, quality)[1]
        missed = chance * kicking.staying_in(state).weights[0] / SCALE if quality is Quality.POOR else 0.0
        forecast += (_THEIR_SET_PIECE, chance - missed, x), (Ending.KICK_FIELDED, missed, x)
    return [forecast] * len(DEFENCES)


def _drop_goal(state: State) -> list[Forecast]:
    """Only a blitz changes its chance."""
    usual, blitzed = (goal_kicking.drop_goal(state, defence).estimate for defence in (Kind.HOLD, Kind.BLITZ))
    chances = [blitzed if defence is Kind.BLITZ else usual for defence in DEFENCES]
    return [[(Ending.GOAL, over, state.x), (Ending.MISSED_GOAL, 1 - over, laws.LENGTH)] for over in chances]
