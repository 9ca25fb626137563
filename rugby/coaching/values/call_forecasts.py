"""How each call may end against each reply, by the engine's own contests."""

from rugby.coaching.values.open_play_forecasts import open_play, tackled
from rugby.coaching.values.play_endings import Ending, Forecast
from rugby.engine import odds
from rugby.engine.calls import Call, Kind
from rugby.engine.legal import replies
from rugby.engine.lookahead import Lookahead, Restart
from rugby.engine.moves import pass_plan
from rugby.engine.moves.sweeper_plan import sweeper_plan
from rugby.engine.outcomes import Quality
from rugby.engine.plays import kick_off, penalty
from rugby.engine.rules import laws
from rugby.engine.state import Moment, State

_DEAD_BALLS = (Ending.OWN_SET_PIECE, Ending.THEIR_SET_PIECE, Ending.TACKLED_OVER_THE_LINE)
_AFTER_TIME = dict.fromkeys(_DEAD_BALLS, Ending.HALF_ENDS)


def forecasts(ahead: Lookahead) -> list[list[Forecast]]:
    """A row for each call, with a forecast for each reply; just one where the other side has no say."""
    state, table = ahead.state, _in_time(ahead)
    # The line-out that follows a penalty is played even after time, and sudden death goes on regardless.
    if state.seconds_left > state.rules.seconds.run or state.moment is Moment.PENALTY or state.sudden_death:
        return table
    return [list(map(_after_time, row)) for row in table]


def _after_time(forecast: Forecast) -> Forecast:
    return [(_AFTER_TIME.get(end, end), chance, x) for end, chance, x in forecast]


def _in_time(ahead: Lookahead) -> list[list[Forecast]]:
    state, calls = ahead.state, ahead.calls
    if state.moment is Moment.BALL_IN_HAND:
        return open_play(ahead)
    if state.moment is Moment.LINE_BREAK:
        return [[_at_the_sweeper(state, call.kind, guess.kind) for guess in replies(state)] for call in calls]
    if state.moment is Moment.PENALTY:
        return [[_penalty(state, call)] for call in calls]
    return [[_restart(state, *pair)] for pair in ahead.restarts.items()]


def _at_the_sweeper(state: State, call: Kind, guess: Kind) -> Forecast:
    leg, run = sweeper_plan(state, call, guess)
    arrives, duel, x = (
        pass_plan.chances_along(state, [leg])[0].arrives if leg else 1.0,
        run.duel,
        run.through_x,
    )
    beats = arrives * duel.chance
    held = Ending.TACKLED_BY_THE_SWEEPER
    return [
        (Ending.TRY if x >= laws.LENGTH else Ending.PAST_THE_SWEEPER, beats, x),
        (Ending.BREAK_OUT_WIDE, beats * abs(run.y / laws.MIDFIELD - 1), x),
        (Ending.SPILLED, 1 - arrives, state.x),
        *tackled(state.rules, duel.runner, duel.defender, arrives - beats, run.stopped_x, run.y, held),
    ]


def _penalty(state: State, call: Call) -> Forecast:
    x = state.x
    if call.kind is Kind.PENALTY_TAP:
        return [(Ending.TAPPED, 1.0, penalty.after_a_tap(state.rules, x))]
    chance = float(odds.call_odds(state, call, None).chance)
    if call.kind is Kind.PENALTY_GOAL:
        return [(Ending.GOAL, chance, x), (Ending.MISSED_GOAL, 1 - chance, laws.LENGTH)]
    if call.kind is Kind.PENALTY_SCRUM:
        return [(Ending.SCRUM_WON, chance, x), (Ending.SCRUM_LOST, 1 - chance, x)]
    x = min(penalty.touch_kick_reach(state, Quality.GOOD, 0) or x, laws.LENGTH - laws.FIVE_METRES)
    return [(Ending.OWN_SET_PIECE, chance, x), (Ending.KICK_FIELDED, 1 - chance, x)]


def _restart(state: State, call: Call, restart: Restart) -> Forecast:
    x = kick_off.landing(state, call)[0]
    return [
        (Ending.RESTART_WON, restart.won, x),
        (Ending.OWN_SET_PIECE, restart.own_scrum, x),
        (Ending.THEIR_SET_PIECE, restart.their_scrum, x),
        (Ending.RESTART_RECEIVED, 1 - restart.won - restart.own_scrum - restart.their_scrum, x),
    ]
