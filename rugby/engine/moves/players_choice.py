"""What players do when a call is left to them. Each has his own leanings, and the dice pick among them."""

from enum import IntEnum, auto
from functools import cache, lru_cache
from math import exp

from rugby.engine.athlete import Athlete
from rugby.engine.calls import GUESSES, LANES, RUNS, Call, Kind
from rugby.engine.chance.contest import Contest, either, weighted
from rugby.engine.chance.names import Name
from rugby.engine.chance.pass_dice import SHORTER_RANGES, range_of
from rugby.engine.chance.reasons import rated
from rugby.engine.moves.line_break import support
from rugby.engine.moves.pass_plan import flight, switch_runner
from rugby.engine.outcomes import GoalAttempt, Intent, Quality
from rugby.engine.pitch.formation import attacking_line, defensive_line
from rugby.engine.pitch.geometry import from_posts, from_touch, in_goal_range, opposite
from rugby.engine.referee.passage import Passage
from rugby.engine.rules import laws
from rugby.engine.rules.edition import Edition
from rugby.engine.selection import Job
from rugby.engine.state import Moment, State

_LANE = weighted(Name.CHASERS_LANE, dict.fromkeys(LANES, 1))


class _Outlook(IntEnum):
    """What the carrier makes of the defence."""

    SPACE = auto()
    AN_OVERLAP = auto()
    A_MARKER = auto()


def attackers_choice(passage: Passage) -> Call:
    match passage.state.moment:
        case Moment.BALL_IN_HAND:
            return _with_the_ball(passage)
        case Moment.LINE_BREAK:
            return Call(Kind.DRAW_PASS) if _thinks_of_the_pass(passage) else _run(passage, in_space=False)
        case Moment.PENALTY:
            return _penalty(passage)
    length = passage.roll(weighted(Name.KICKERS_CHOICE, dict(passage.rules.kick_off_mix)))
    return Call(length, LANES.index(passage.roll(_LANE)))


def defenders_choice(passage: Passage) -> Call:
    state, rules = passage.state, passage.rules
    if state.moment is Moment.BALL_IN_HAND:
        return Call(passage.roll(_defence(rules)))
    if _thinks_of_the_pass(passage):
        return Call(Kind.EXPECT_PASS)
    runner = state.athlete(state.carrier)  # the Sweeper knows what he is good at
    return Call(
        passage.roll(way_to_run(rules, runner.pace, runner.footwork, runner.strength, False, GUESSES))
    )


def three_points_matter(state: State) -> bool:
    """In the last minute, when a goal would level the match or take the lead."""
    return state.sudden_death or (
        state.last_minute and -laws.GOAL_POINTS[GoalAttempt.PENALTY_GOAL] <= state.lead <= 0
    )


def kicking_it_out_wins(state: State) -> bool:
    """The side with the ball in hand leads after the last hooter, and the edition has a kick for touch."""
    over = state.period == laws.HALVES and state.seconds_left <= 0
    return over and state.lead > 0 and state.moment is Moment.BALL_IN_HAND and state.rules.whole_moves


@lru_cache(maxsize=4096)
def run_pass_or_kick(
    rules: Edition, outlook: _Outlook, running: int, passing: int, kicking: int, own_22: bool, alone: bool
) -> Contest[Intent]:
    mixes = {_Outlook.SPACE: rules.with_space, _Outlook.AN_OVERLAP: rules.with_an_overlap}
    mix = mixes.get(outlook, rules.when_marked)
    weights = {
        Intent.RUN: _leaning(rules, mix[Intent.RUN], running),
        Intent.PASS: 0 if alone else _leaning(rules, mix[Intent.PASS], passing),
        Intent.KICK: _leaning(rules, mix[Intent.KICK] + rules.clearance_weight * own_22, kicking),
    }
    return weighted(Name.CARRIERS_CHOICE, weights)


@lru_cache(maxsize=4096)
def way_to_run(
    rules: Edition, pace: int, footwork: int, strength: int, in_space: bool, kinds: tuple[Kind, ...] = RUNS
) -> Contest[Kind]:
    leanings = (30 if in_space else 10, pace), (10, footwork), (10, strength)
    weights = tuple(_leaning(rules, weight, attribute, keenness=2) for weight, attribute in leanings)
    return Contest(Name.RUNNERS_CHOICE if kinds is RUNS else Name.SWEEPERS_GUESS, kinds, weights)


@cache
def _defence(rules: Edition) -> Contest[Kind]:
    return weighted(Name.DEFENCES_CHOICE, dict(rules.defence_mix))


@cache
def _which_pass(rules: Edition) -> Contest[Kind]:
    return either(Name.WHICH_PASS, (Kind.MISS_PASS, Kind.PASS), rules.miss_pass_percent)


@cache
def _leaning(rules: Edition, weight: int, attribute: int, keenness: int = 1) -> int:
    edge = (attribute - rules.ordinary_attribute) * rules.preference_per_point * keenness
    return max(round(10 * weight * exp(edge)), 1)


def _thinks_of_the_pass(passage: Passage) -> bool:
    """On a line break with support, whether the runner will draw and pass, or the Sweeper expects that."""
    state, rules = passage.state, passage.rules
    if not support(state):
        return False
    passing = rated(rules, "passing", state.athlete(state.carrier).passing)
    return passage.wins(either(Name.RUN_OR_PASS, (Intent.PASS, Intent.RUN), rules.draw_pass_percent, passing))


def _with_the_ball(passage: Passage) -> Call:
    state, rules = passage.state, passage.rules
    if kicking_it_out_wins(state):
        return Call(Kind.KICK_TOUCH)
    carrier, line = state.athlete(state.carrier), defensive_line(state)
    left, right = attacking_line(state)
    # He looks to the side where the last man has the most room.
    room = [abs(opposite(line, side[-1].y).y - side[-1].y) if side else -1 for side in (left, right)]
    in_space = abs(opposite(line, state.y).y - state.y) >= rules.space_to_run
    outside = left if room[0] > room[1] else right
    overlap = bool(outside) and max(room) >= rules.overlap_metres * len(outside)
    outlook = _Outlook.SPACE if in_space else _Outlook.AN_OVERLAP if overlap else _Outlook.A_MARKER
    # The best of three attributes is above an average one, so two points are taken off it.
    running = max(carrier.pace, carrier.footwork, carrier.strength) - 2
    own_22 = state.x <= laws.TWENTY_TWO
    choice = passage.roll(
        run_pass_or_kick(rules, outlook, running, carrier.passing, carrier.kicking, own_22, not outside)
    )
    if choice is Intent.RUN:
        return _run(passage, in_space)
    if choice is Intent.PASS:
        return _move(passage, carrier, outside) if rules.whole_moves else _pass(passage, carrier, outside)
    if three_points_matter(state) and from_posts(state.x, state.y) <= laws.LONG_KICK_METRES[Quality.POOR]:
        return Call(Kind.DROP_GOAL)
    return Call(Kind.KICK_LONG if own_22 else Kind.KICK_SHORT)


def _run(passage: Passage, in_space: bool) -> Call:
    runner = passage.state.athlete(passage.state.carrier)
    return Call(
        passage.roll(way_to_run(passage.rules, runner.pace, runner.footwork, runner.strength, in_space))
    )


def _pass(passage: Passage, carrier: Athlete, outside: list[Athlete]) -> Call:
    rules = passage.rules
    can_miss = len(outside) > 1 and range_of(rules, flight(carrier, outside[1])) in SHORTER_RANGES
    if can_miss and carrier.passing >= rules.good_passer and passage.wins(_which_pass(rules)):
        return Call(Kind.MISS_PASS, outside[1].id)
    return Call(Kind.PASS, outside[0].id)


def _move(passage: Passage, carrier: Athlete, outside: list[Athlete]) -> Call:
    """A switch, or else the ball goes to the end of the line."""
    if passage.wins(either(Name.WIDE_OR_SWITCH, (Kind.SWITCH, Kind.PASS), passage.rules.switch_percent)):
        return Call(Kind.SWITCH, switch_runner(outside).id)
    first = _pass(passage, carrier, outside)
    return first if first.kind is Kind.MISS_PASS else Call(Kind.PASS, outside[-1].id)


def _penalty(passage: Passage) -> Call:
    state, rules = passage.state, passage.rules
    if in_goal_range(state.x, state.y) and three_points_matter(state):
        return Call(Kind.PENALTY_GOAL)
    placed_for_touch = state.x <= laws.TWENTY_TWO or from_touch(state.y) <= rules.touch_kick_metres
    touch_is_on = placed_for_touch and state.attack.doing(Job.KICKER).kicking >= rules.decent_kicker
    mix = {
        kind: weight
        for kind, weight in rules.penalty_mix.items()
        if touch_is_on or kind is not Kind.PENALTY_TOUCH
    }
    return Call(passage.roll(weighted(Name.CAPTAINS_CHOICE, mix)))
