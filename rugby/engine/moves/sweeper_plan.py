"""A call on a line break, worked out against the Sweeper's guess before any die is rolled."""

from functools import cache

from rugby.engine.calls import RUNS, Kind
from rugby.engine.chance.reasons import Cause, Reason, non_zero
from rugby.engine.matchups import Matchup, matchup
from rugby.engine.moves import pass_plan
from rugby.engine.moves.duel import Run, duel_between, edges, heading
from rugby.engine.moves.line_break import support
from rugby.engine.moves.pass_plan import Leg
from rugby.engine.rules import laws
from rugby.engine.rules.edition import Edition
from rugby.engine.state import State


def sweeper_plan(state: State, call: Kind, guess: Kind) -> tuple[Leg | None, Run]:
    """The pass, if the call is to draw and pass, and the run at the Sweeper by whoever then has the ball."""
    rules, sweeper = state.rules, state.athlete(state.sweeper)
    leg, runner, way, x = None, state.athlete(state.carrier), call, state.x
    if call is Kind.DRAW_PASS and (mate := support(state)):
        leg = pass_plan.past_the_sweeper(state, mate, covered=guess is Kind.EXPECT_PASS)
        runner, x, best = mate, x - rules.pass_cost_metres, edges(rules, mate, sweeper)
        way = RUNS[best.index(max(best))]
    percents = rules.beat_sweeper_percent[way], rules.break_sweepers_tackle_percent
    reasons = _reasons(rules, call, guess, state.last_defence is Kind.DROP_BACK)
    return leg, Run(
        duel_between(rules, runner, sweeper, way, percents, reasons),
        x + laws.PAST_SWEEPER_METRES,
        x + rules.sweeper_tackle_metres,
        heading(rules, runner.y, sweeper.y, way),
    )


@cache
def _reasons(rules: Edition, call: Kind, guess: Kind, dropped_back: bool) -> tuple[Reason, ...]:
    passed, result = call is Kind.DRAW_PASS, matchup(call, guess)
    read = rules.covered_pass_points if passed else rules.right_guess_points
    fooled = Cause.SWEEPER_DRAWN if passed else Cause.SWEEPER_TAKES_THE_DUMMY
    return non_zero(
        Reason(Cause.RIGHT_GUESS, -read * (result is Matchup.SMOTHERED)),
        Reason(fooled, rules.wrong_player_points * (result is Matchup.THROUGH)),
        Reason(Cause.DROPPED_BACK, -rules.drop_back_sweeper_points * dropped_back),
    )
