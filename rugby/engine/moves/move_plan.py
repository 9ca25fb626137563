"""A whole move, worked out before any die is rolled: the passes, then the run, against each defence.

This is the one description of a carry, a move wide and a switch. The play rolls it, `odds` adds it up
exactly, and the figures on the buttons and the computer's forecasts read its chances.
"""

from functools import cache, lru_cache

from msgspec import Struct

from rugby.engine.athlete import Athlete
from rugby.engine.calls import DEFENCES, PASSES, RUNS, Call, Kind
from rugby.engine.chance.contest import SCALE, shifted
from rugby.engine.chance.reasons import Cause, Reason, after_a_miss_pass, edge_of, non_zero
from rugby.engine.matchups import MATCHUPS, MOVE_OF, Matchup, Move
from rugby.engine.moves import pass_plan
from rugby.engine.moves.duel import ATTRIBUTES, Run, duel_between, edges, heading
from rugby.engine.moves.pass_plan import HAND_OFFS, Flight, Leg
from rugby.engine.outcomes import Field, PassStyle
from rugby.engine.pitch.formation import attacking_line, defensive_line
from rugby.engine.pitch.geometry import LEFT, RIGHT, clamp, opposite
from rugby.engine.rules import laws
from rugby.engine.rules.edition import Edition
from rugby.engine.state import State

_IN_HAND = Flight(arrives=1.0)
_FIELDS = {Field.SET: Cause.LINE_IS_SET, Field.OPEN: Cause.OPEN_FIELD}
_CAUSES = {Matchup.THROUGH: Cause.MOVE_BEATS_THE_DEFENCE, Matchup.SMOTHERED: Cause.DEFENCE_READS_THE_MOVE}


class RunEnd(Struct, frozen=True, gc=False):
    """Where a run at one defence ends, in metres past the gain line."""

    through: float
    stopped: float
    smothered: bool  # if it is stopped


class MovePlan(Struct, gc=False):
    state: State
    call: Call
    move: Move
    legs: list[Leg]  # the ball's way to the runner, against a line that holds
    flight: Flight  # how those legs may end
    runner: Athlete
    marker: Athlete
    way: Kind  # one of `RUNS`
    space: int
    reasons: tuple[Reason, ...]  # all that bears on the run but the two players and the defence's call
    x: float  # the gain line, less the ground that the passes cost
    y: float  # where across the pitch the run ends
    breaks: list[float]  # that the runner, once given the ball, beats the marker: for each of `DEFENCES`
    _blitzed_legs: list[Leg] | None = None

    def legs_against(self, defence: Kind) -> list[Leg]:
        if not self.legs:
            return []
        state, receivers = self.state, [leg.receiver for leg in self.legs]
        return pass_plan.legs_to(state, self.call.kind, receivers, defence, defensive_line(state, defence))

    def blitzed_legs(self) -> list[Leg]:
        """They are kept, since the buttons and the forecasts both ask."""
        if self._blitzed_legs is None:
            self._blitzed_legs = self.legs_against(Kind.BLITZ)
        return self._blitzed_legs

    def flights(self) -> list[Flight]:
        """For each of `DEFENCES`. Only a blitz changes a pass's dice."""
        pressed = pass_plan.chances_along(self.state, self.blitzed_legs())[-1] if self.legs else self.flight
        return [pressed if defence is Kind.BLITZ else self.flight for defence in DEFENCES]

    def run_ends(self) -> list[RunEnd]:
        """For each of `DEFENCES`."""
        return _run_ends(self.state.rules, self.move, self.way, self.space)

    def run(self, defence: Kind) -> Run:
        rules, end = self.state.rules, self.run_ends()[DEFENCES.index(defence)]
        percents = rules.break_percent[self.move], rules.break_tackle_percent
        reasons = _matchup_reasons(rules, self.move, defence) + self.reasons
        duel = duel_between(rules, self.runner, self.marker, self.way, percents, reasons)
        return Run(duel, self.x + end.through, self.x + end.stopped, self.y, end.smothered)


def plan_move(state: State, call: Call) -> MovePlan:
    legs = [] if call.kind in RUNS else pass_plan.plan(state, call, Kind.HOLD)
    flight = pass_plan.chances_along(state, legs)[-1] if legs else _IN_HAND
    return _plan(state, call, legs, flight, defensive_line(state))


def plan_moves(state: State, calls: list[Call]) -> dict[Call, MovePlan]:
    """The same as `plan_move` for each call except the kicks, but twice as fast."""
    line, plans = defensive_line(state), {}
    # A pass to any player is the start of the pass to the end of that side, so each side is planned once.
    to_each: dict[int, tuple[list[Leg], Flight]] = {}
    for side in filter(None, attacking_line(state)):
        legs = pass_plan.legs_along_the_line(state, Kind.PASS, side, Kind.HOLD, line)
        for count, flight in enumerate(pass_plan.chances_along(state, legs), start=1):
            to_each[side[count - 1].id] = legs[:count], flight
    for call in calls:
        kind = call.kind
        if kind in RUNS:
            legs, flight = [], _IN_HAND
        elif kind is Kind.PASS:
            legs, flight = to_each[call.target]
        elif kind in PASSES:
            hands = to_each[call.target][0][0 if kind is Kind.SWITCH else -1 :]
            legs = pass_plan.legs_to(state, kind, [leg.receiver for leg in hands], Kind.HOLD, line)
            flight = pass_plan.chances_along(state, legs)[-1]
        else:
            continue
        plans[call] = _plan(state, call, legs, flight, line)
    return plans


def _plan(state: State, call: Call, legs: list[Leg], flight: Flight, line: list[Athlete]) -> MovePlan:
    rules, kind, move = state.rules, call.kind, MOVE_OF[call.kind]
    runner, marker, y, gap = _meeting(state, legs, line)
    space = min(round(gap), rules.most_space)
    passing = legs[-1].passer.passing if legs and move is not Move.CARRY else None
    stretch = round(abs(runner.y - state.y))
    openings = _openings(rules, move, state.field, space, stretch, passing, kind is Kind.MISS_PASS)
    players = edges(rules, runner, marker)
    totals = [own + edge for own, (edge, _) in zip(players, openings, strict=True)]
    # A receiver runs in whichever way is likeliest to beat this marker.
    at = totals.index(max(totals)) if legs else RUNS.index(kind)
    way, last_chance = RUNS[at], players[-1]
    if move is not Move.SWITCH:
        y = clamp(heading(rules, y, marker.y, way), LEFT, RIGHT)
    x = state.x - rules.pass_cost_metres * sum([leg.throw is not None for leg in legs])
    breaks = _breaks(rules, move, totals[at], None if way is Kind.RUN_THROUGH else last_chance)
    return MovePlan(
        state, call, move, legs, flight, runner, marker, way, space, openings[at][1], x, y, breaks
    )


def _meeting(state: State, legs: list[Leg], line: list[Athlete]) -> tuple[Athlete, Athlete, float, float]:
    """Who runs, at whom, from where across the pitch, and with how many metres between the two."""
    if not legs:
        marker = opposite(line, state.y)
        return state.athlete(state.carrier), marker, state.y, abs(marker.y - state.y)
    last = legs[-1]
    if last.style is not PassStyle.SWITCH:
        y = last.passer.y if last.style in HAND_OFFS else last.receiver.y
        return last.receiver, last.marker, y, last.space
    back = state.rules.cut_back_metres * (1 if last.receiver.y < last.passer.y else -1)
    y = clamp(last.passer.y + back, LEFT, RIGHT)
    marker = opposite(line, y)
    return last.receiver, marker, y, abs(marker.y - y)


@lru_cache(maxsize=8192)
def _openings(
    rules: Edition, move: Move, field: Field, space: int, stretch: int, passing: int | None, miss_pass: bool
) -> list[tuple[int, tuple[Reason, ...]]]:
    """For each of `RUNS`, what the move and the field add to it, and why."""
    shared = [
        Reason(Cause.SPACE, round(space * rules.move_points_per_metre[move]), (space,)),
        Reason(Cause.LINE_STRETCHED, round(stretch * rules.stretch_points), (stretch,)),
    ]
    if field is not Field.USUAL:
        shared.append(Reason(_FIELDS[field], rules.field_points[field]))
    if passing is not None:
        timing = round((passing - rules.ordinary_attribute) * rules.timing_points)
        shared.append(Reason(Cause.TIMING_OF_THE_PASS, timing, (passing,)))
    openings = []
    for way in RUNS:
        natural = rules.natural_run_points * (way is rules.natural_run[move])
        reasons = non_zero(
            *shared,
            Reason(Cause.RUN_SUITS_THE_MOVE, natural, (move,)),
            *([after_a_miss_pass(rules, ATTRIBUTES[way])] if miss_pass else []),
        )
        openings.append((edge_of(reasons), reasons))
    return openings


@cache
def _matchup_reasons(rules: Edition, move: Move, defence: Kind) -> tuple[Reason, ...]:
    result = MATCHUPS[move][defence]
    if result is Matchup.EVEN:
        return ()
    return (Reason(_CAUSES[result], rules.matchup_points[result], (move, defence)),)


@lru_cache(maxsize=8192)
def _breaks(rules: Edition, move: Move, edge: int, last_chance: int | None) -> list[float]:
    """`Duel.chance` against each defence, from the edges of its first test and of any second."""
    held = 1.0 if last_chance is None else 1 - shifted(rules.break_tackle_percent, last_chance) / SCALE
    firsts = [edge + edge_of(_matchup_reasons(rules, move, defence)) for defence in DEFENCES]
    return [1 - held * (1 - shifted(rules.break_percent[move], first) / SCALE) for first in firsts]


@cache
def _run_ends(rules: Edition, move: Move, way: Kind, space: int) -> list[RunEnd]:
    carried, ends = rules.carry_metres[way] + round(space * rules.run_up_share), []
    for defence, result in MATCHUPS[move].items():
        given, smothered = rules.ground_given[defence], result is Matchup.SMOTHERED
        stopped = -rules.smothered_metres if smothered else carried + given
        ends.append(RunEnd(laws.LINE_BREAK_METRES + max(given, 0), stopped, smothered))
    return ends
