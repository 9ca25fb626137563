"""What players do when a call is left to them. Each has his own leanings, and the dice pick among them."""

from functools import cache, lru_cache
from math import exp

from rugby.engine.athlete import Athlete
from rugby.engine.calls import GUESSES, LANES, RUNS, Call, Kind
from rugby.engine.chance import d6
from rugby.engine.chance.contest import Contest, either, weighted
from rugby.engine.moves.pass_plan import flight
from rugby.engine.pitch.formation import attacking_line, defensive_line
from rugby.engine.pitch.geometry import from_posts, from_touch, opposite
from rugby.engine.plays import penalty
from rugby.engine.referee.passage import Passage
from rugby.engine.rules import laws, tuning
from rugby.engine.selection import Job
from rugby.engine.state import Moment, State

_DEFENCE = weighted(
    "The defence's choice", {kind.value: weight for kind, weight in tuning.DEFENCE_MIX.items()}
)
_KICK_OFF = weighted(
    "The Kicker's choice", {kind.value: weight for kind, weight in tuning.KICK_OFF_MIX.items()}
)
_LANE = weighted("The Chaser's lane", dict.fromkeys(LANES, 1))
_MISS_PASS = either("Which pass", ("miss-pass", "pass"), tuning.MISS_PASS_PERCENT)
_MIXES = {"space": tuning.WITH_SPACE, "overlap": tuning.WITH_AN_OVERLAP, "marked": tuning.WHEN_MARKED}


def attackers_choice(passage: Passage) -> Call:
    match passage.state.moment:
        case Moment.BALL_IN_HAND:
            return _with_the_ball(passage)
        case Moment.LINE_BREAK:
            return _run(passage, in_space=False)
        case Moment.PENALTY:
            return _penalty(passage)
    return Call(Kind(passage.roll(_KICK_OFF)), LANES.index(passage.roll(_LANE)))


def defenders_choice(passage: Passage) -> Call:
    state = passage.state
    if state.moment is Moment.BALL_IN_HAND:
        return Call(Kind(passage.roll(_DEFENCE)))
    runner = state.athlete(state.carrier)  # the Sweeper knows what he is good at
    return Call(Kind(passage.roll(way_to_run(runner.pace, runner.footwork, runner.strength, False, GUESSES))))


def three_points_matter(state: State) -> bool:
    """In the last minute, when a goal would level the match or take the lead."""
    last_minute = state.period == laws.HALVES and state.seconds_left <= tuning.LAST_MINUTE_SECONDS
    return state.sudden_death or (last_minute and -laws.GOAL_POINTS["penalty goal"] <= state.lead <= 0)


@lru_cache(maxsize=4096)
def run_pass_or_kick(
    picture: str, running: int, passing_: int, kicking: int, own_22: bool, alone: bool
) -> Contest:
    mix = _MIXES[picture]
    weights = {
        "run": _leaning(mix["run"], running),
        "pass": 0 if alone else _leaning(mix["pass"], passing_),
        "kick": _leaning(mix["kick"] + tuning.CLEARANCE_WEIGHT * own_22, kicking),
    }
    return weighted("The carrier's choice", weights)


@lru_cache(maxsize=4096)
def way_to_run(
    pace: int, footwork: int, strength: int, in_space: bool, kinds: tuple[Kind, ...] = RUNS
) -> Contest:
    weights = _leaning(30 if in_space else 10, pace, 2), _leaning(10, footwork, 2), _leaning(10, strength, 2)
    name = "The runner's choice" if kinds is RUNS else "The Sweeper's guess"
    return Contest(name, tuple(kind.value for kind in kinds), weights)


@cache
def _leaning(weight: int, attribute: int, keenness: int = 1) -> int:
    edge = (attribute - tuning.ORDINARY_ATTRIBUTE) * tuning.PREFERENCE_PER_POINT * keenness
    return max(round(10 * weight * exp(edge)), 1)


def _with_the_ball(passage: Passage) -> Call:
    state = passage.state
    carrier, line = state.athlete(state.carrier), defensive_line(state)
    left, right = attacking_line(state)
    # He looks to the side where the last man has the most room.
    room = [abs(opposite(line, side[-1].y).y - side[-1].y) if side else -1 for side in (left, right)]
    in_space = abs(opposite(line, state.y).y - state.y) >= tuning.SPACE_TO_RUN
    outside = left if room[0] > room[1] else right
    overlap = bool(outside) and max(room) >= tuning.OVERLAP_METRES * len(outside)
    picture = "space" if in_space else "overlap" if overlap else "marked"
    running = max(carrier.pace, carrier.footwork, carrier.strength) - 2  # the best of three runs high
    own_22 = state.x <= laws.TWENTY_TWO
    choice = passage.roll(
        run_pass_or_kick(picture, running, carrier.passing, carrier.kicking, own_22, not outside)
    )
    if choice == "run":
        return _run(passage, in_space)
    if choice == "pass":
        return _pass(passage, carrier, outside)
    if three_points_matter(state) and from_posts(state.x, state.y) <= laws.LONG_KICK_METRES["poor"]:
        return Call(Kind.DROP_GOAL)
    return Call(Kind.KICK_LONG if own_22 else Kind.KICK_SHORT)


def _run(passage: Passage, in_space: bool) -> Call:
    runner = passage.state.athlete(passage.state.carrier)
    return Call(Kind(passage.roll(way_to_run(runner.pace, runner.footwork, runner.strength, in_space))))


def _pass(passage: Passage, carrier: Athlete, outside: list[Athlete]) -> Call:
    can_miss = len(outside) > 1 and d6.range_of(flight(carrier, outside[1])) in ("quick", "short")
    if can_miss and carrier.passing >= tuning.GOOD_PASSER and passage.wins(_MISS_PASS):
        return Call(Kind.MISS_PASS, outside[1].id)
    return Call(Kind.PASS, outside[0].id)


def _penalty(passage: Passage) -> Call:
    state = passage.state
    if penalty.in_range(state) and three_points_matter(state):
        return Call(Kind.PENALTY_GOAL)
    placed_for_touch = state.x <= laws.TWENTY_TWO or from_touch(state.y) <= tuning.TOUCH_KICK_METRES
    touch_is_on = placed_for_touch and state.attack.doing(Job.KICKER).kicking >= tuning.DECENT_KICKER
    mix = {
        kind.value: weight
        for kind, weight in tuning.PENALTY_MIX.items()
        if touch_is_on or kind is not Kind.PENALTY_TOUCH
    }
    return Call(Kind(passage.roll(weighted("The captain's choice", mix))))
