"""RUN: past the marker, then the Sweeper, then the chase."""

from functools import cache, partial

from rugby.engine.athlete import Athlete
from rugby.engine.calls import Kind
from rugby.engine.chance.contest import Contest, either, evenly
from rugby.engine.chance.names import Name
from rugby.engine.chance.reasons import Cause, Reason, non_zero, versus
from rugby.engine.events import Chased, Ran
from rugby.engine.moves.duel import Duel, Run, duel_between, heading
from rugby.engine.moves.in_goal import score_try
from rugby.engine.moves.line_break import only_the_sweeper
from rugby.engine.moves.sweeper_plan import sweeper_plan
from rugby.engine.outcomes import Either, RunOutcome
from rugby.engine.pitch import formation
from rugby.engine.pitch.geometry import clamp, distance, infield, opposite, place
from rugby.engine.plays.pass_ import one_pass
from rugby.engine.plays.tackle import tackle
from rugby.engine.referee.passage import Passage, Play
from rugby.engine.rules import laws
from rugby.engine.rules.edition import Edition
from rugby.engine.state import State

_OVER_THE_LINE = 3.0  # how far in-goal a try is grounded


def marker_and_space(state: State, line: list[Athlete]) -> tuple[Athlete, int]:
    """The same against all four defences: to drop back takes out the defender farthest from the ball."""
    marker = opposite(line, state.y)
    return marker, min(round(abs(marker.y - state.y)), state.rules.clear_space)


def against_marker(state: State, way: Kind, defence: Kind) -> Duel:
    rules, runner = state.rules, state.athlete(state.carrier)
    marker, space = marker_and_space(state, formation.defensive_line(state, defence))
    percents = rules.beat_marker_percent[way], rules.break_tackle_percent
    reasons = opening(rules, way, defence, space, state.past_the_blitz, state.missed_a_man)
    return duel_between(rules, runner, marker, way, percents, reasons)


@cache
def opening(
    rules: Edition, way: Kind, defence: Kind, space: int, past_the_blitz: bool, advantage: bool
) -> tuple[Reason, ...]:
    """All that bears on a run at the line but the two players themselves."""
    worth = rules.points_per_metre_of_space[way]
    drift, outside = defence is Kind.DRIFT, way is Kind.RUN_SPACE
    closed = round(min(space, rules.drift_closes_metres) * worth)
    return non_zero(
        Reason(
            Cause.CLEAR_SPACE if space >= rules.clear_space else Cause.SPACE, round(space * worth), (space,)
        ),
        Reason(Cause.LINE_HOLDS, -rules.hold_tackle_points * (defence is Kind.HOLD)),
        Reason(Cause.LINE_RUSHES_UP, rules.blitz_run_points * (defence is Kind.BLITZ)),
        Reason(Cause.DRIFT_CLOSES, -closed * (drift and outside)),
        Reason(Cause.AGAINST_THE_DRIFT, rules.drift_inside_points * (drift and not outside)),
        Reason(Cause.PAST_THE_BLITZ, rules.past_the_blitz_points * past_the_blitz),
        Reason(Cause.AFTER_A_MISS_PASS, rules.advantage_points * advantage),
    )


def carried(rules: Edition, way: Kind, defence: Kind, space: int) -> int:
    """The metres that a runner makes before his marker brings him down."""
    return rules.carry_metres[way] + space // 2 + rules.ground_given[defence]


def break_metres(rules: Edition, defence: Kind) -> float:
    """A line that has dropped back gives up that ground before it is broken."""
    return laws.LINE_BREAK_METRES + max(rules.ground_given[defence], 0)


def run_at_marker(passage: Passage, way: Kind, defence: Kind) -> Play | None:
    """Before the third edition, where a run is a turn of its own."""
    state, rules = passage.state, passage.rules
    duel = against_marker(state, way, defence)
    space = marker_and_space(state, formation.defensive_line(state, defence))[1]
    through, stopped = state.x + break_metres(rules, defence), state.x + carried(rules, way, defence, space)
    y = heading(rules, state.y, duel.defender.y, way)
    return at_the_line(passage, Run(duel, through, stopped, y), defence)


def at_the_line(passage: Passage, run: Run, defence: Kind) -> Play | None:
    state = passage.state
    state.last_defence = defence
    state.release()
    if _beats(passage, run, at_sweeper=False):
        return only_the_sweeper(passage, run.duel.runner)
    return tackle(passage, run.duel.defender, run.smothered)


def at_the_sweeper(passage: Passage, call: Kind, guess: Kind) -> Play | None:
    leg, run = sweeper_plan(passage.state, call, guess)
    if leg is None:
        return _past_the_sweeper(passage, run)
    return one_pass(passage, leg, partial(_past_the_sweeper, passage, run))


def _past_the_sweeper(passage: Passage, run: Run) -> Play | None:
    if not _beats(passage, run, at_sweeper=True):
        return tackle(passage, run.duel.defender)
    if passage.state.x >= laws.LENGTH:
        return score_try(passage, run.duel.runner)
    return _chase(passage, run.duel.runner)


def chase_test(
    rules: Edition, runner_pace: int, chaser_pace: int, start: float, to_go: float
) -> Contest[Either]:
    distances = non_zero(
        Reason(Cause.HEAD_START, round(start / rules.chase_metres_per_point), (round(start),)),
        Reason(Cause.TO_THE_LINE, -round(to_go / rules.chase_metres_per_point), (round(to_go),)),
    )
    pace = versus(rules, "pace", runner_pace, chaser_pace)
    return either(Name.CHASE, (Either.GETS_AWAY, Either.CAUGHT), rules.escape_percent, pace, *distances)


def grounding(rules: Edition, y: float, chaser_y: float, to_go: float) -> float:
    """He heads for the posts, but keeps clear of a chaser who is nearer the middle than he is."""
    wide, chaser_wide = abs(y - laws.MIDFIELD), (laws.MIDFIELD - chaser_y) * infield(y)
    room = wide - chaser_wide - rules.chaser_berth if abs(chaser_wide) < wide else wide
    return y + clamp(min(room, wide), 0, to_go * rules.cut_in_share) * infield(y)


def _beats(passage: Passage, run: Run, at_sweeper: bool) -> bool:
    state, rules, duel = passage.state, passage.rules, run.duel
    runner, defender = duel.runner, duel.defender
    for test in duel.tests:
        outcome = passage.roll(test)
        if outcome == test.outcomes[0]:
            break
    beaten = outcome is not RunOutcome.TACKLED
    passage.settle(beaten)
    start = state.x
    x = min(run.through_x if beaten else run.stopped_x, laws.LENGTH + _OVER_THE_LINE)
    formation.carry(state, x, run.y)
    place(
        defender, state.x - 4 if beaten else state.x + 1.2, (defender.y + state.y) / 2 if beaten else state.y
    )
    passage.exert(rules.effort.run, runner)
    passage.spend(rules.seconds.run)
    passage.record(
        Ran(state.attacking, runner.id, defender.id, duel.way, at_sweeper, outcome, round(state.x - start))
    )
    return beaten


def _chase(passage: Passage, runner: Athlete) -> Play | None:
    state, rules = passage.state, passage.rules
    x, y, to_go = state.x, state.y, laws.LENGTH - state.x
    cover = [defender for defender in state.defence.playing() if defender.id != state.sweeper]
    chaser = max(cover, key=lambda one: one.pace - distance(one, x, y) / rules.chase_metres_per_point)
    caught = not passage.wins(chase_test(rules, runner.pace, chaser.pace, distance(chaser, x, y), to_go))
    if caught:
        formation.carry(state, x + int(passage.roll(evenly(Name.CAUGHT_AFTER, 1, 9))) * to_go / 10, y)
    else:
        formation.carry(state, laws.LENGTH + _OVER_THE_LINE, grounding(rules, y, chaser.y, to_go))
    place(chaser, state.x - (1 if caught else 6), state.y if caught else (chaser.y + state.y) / 2)
    passage.exert(rules.effort.chase, runner, chaser)
    passage.spend(rules.seconds.chase)
    passage.record(Chased(state.attacking, runner.id, chaser.id, caught, round(state.x - x)))
    return tackle(passage, chaser) if caught else score_try(passage, runner)
