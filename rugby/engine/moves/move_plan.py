"""A whole move, worked out before any die is rolled: the passes, then the run, against each defence.

This is the one description of a carry, a move wide and a switch. The play rolls it, `odds` adds it up
exactly, and the figures on the buttons and the computer's forecasts read its chances.
"""

from functools import cache, lru_cache

from msgspec import Struct

from rugby.engine.athlete import Athlete
from rugby.engine.calls import DEFENCES, RUNS, Call, Kind
from rugby.engine.chance.contest import SCALE, shifted
from rugby.engine.chance.reasons import Cause, Reason, after_a_miss_pass, counting, edge_of
from rugby.engine.matchups import MATCHUPS, MOVE_OF, Matchup, Move
from rugby.engine.moves import pass_plan
from rugby.engine.moves.duel import ATTRIBUTES, Run, duel_between, edges, heading
from rugby.engine.moves.pass_plan import HAND_OFFS, Flight, Leg
from rugby.engine.outcomes import PassStyle
from rugby.engine.pitch.formation import attacking_line, defensive_line
from rugby.engine.pitch.geometry import LEFT, RIGHT, clamp, opposite
from rugby.engine.rules import laws
from rugby.engine.rules.edition import Edition
from rugby.engine.state import State

_IN_HAND = Flight(arrives=1.0)
_CAUSES = {Matchup.THROUGH: Cause.MOVE_BEATS_THE_DEFENCE, Matchup.SMOTHERED: Cause.DEFENCE_READS_THE_MOVE}


class Passes(Struct, frozen=True, gc=False):
    """The ball's way to the runner. Of the four defences, only a blitz changes its dice."""

    legs: list[Leg]  # against a line that holds
    flight: Flight
    blitzed_legs: list[Leg]
    blitzed: Flight


class MovePlan(Struct, frozen=True, gc=False):
    rules: Edition
    move: Move
    passes: Passes
    runner: Athlete
    marker: Athlete
    way: Kind  # one of `RUNS`
    space: int
    reasons: tuple[Reason, ...]  # all that bears on the run but the two players and the defence's call
    x: float  # the gain line, less the ground that the passes cost
    y: float  # where across the pitch the run ends
    breaks: list[float]  # that the runner, once given the ball, beats the marker: for each of `DEFENCES`

    def flight(self, defence: Kind) -> Flight:
        return self.passes.blitzed if defence is Kind.BLITZ else self.passes.flight

    def smothered_by(self, defence: Kind) -> bool:
        return MATCHUPS[self.move][defence] is Matchup.SMOTHERED

    def ends(self, defence: Kind) -> tuple[float, float]:
        """How far up the pitch the runner gets by breaking the line, and by being tackled."""
        through, stopped = _metres(self.rules, self.move, self.way, self.space)[defence]
        return self.x + through, self.x + stopped

    def run(self, defence: Kind) -> Run:
        rules = self.rules
        percents = rules.break_percent[self.move], rules.break_tackle_percent
        reasons = _matchup_reasons(rules, self.move, defence) + self.reasons
        duel = duel_between(rules, self.runner, self.marker, self.way, percents, reasons)
        return Run(duel, *self.ends(defence), self.y)


def plan_move(state: State, call: Call) -> MovePlan:
    return plan_moves(state, [call])[call]


def plan_moves(state: State, calls: list[Call]) -> dict[Call, MovePlan]:
    """For those of the calls that are no kicks."""
    line, plans = defensive_line(state), {}
    # A pass to any player is the start of the pass to the end of that side, so each side is planned once.
    along: dict[int, Passes] = {}
    for call in calls:
        kind = call.kind
        if kind in RUNS:
            passes = Passes([], _IN_HAND, [], _IN_HAND)
        elif kind is Kind.PASS:
            if call.target not in along:
                side = attacking_line(state)[state.athlete(call.target).y >= state.y]
                along |= zip([mate.id for mate in side], _passes(state, kind, side, line), strict=True)
            passes = along[call.target]
        elif MOVE_OF[kind] is not Move.KICK:
            passes = _passes(state, kind, pass_plan.receivers_of(state, call), line)[-1]
        else:
            continue
        plans[call] = _plan(state, kind, passes, line)
    return plans


def _passes(state: State, kind: Kind, receivers: list[Athlete], line: list[Athlete]) -> list[Passes]:
    """As far as each receiver in turn. A blitz bears only on the first leg."""
    legs = pass_plan.legs_to(state, kind, receivers, Kind.HOLD, line)
    first = pass_plan.legs_to(state, kind, receivers[: 1 + (kind is Kind.SWITCH)], Kind.BLITZ, line)[0]
    pressed = [first, *legs[1:]]
    flights, blitzed = pass_plan.chances_along(state, legs), pass_plan.chances_along(state, pressed)
    return [Passes(legs[: at + 1], flights[at], pressed[: at + 1], blitzed[at]) for at in range(len(legs))]


def _plan(state: State, kind: Kind, passes: Passes, line: list[Athlete]) -> MovePlan:
    rules, move, legs = state.rules, MOVE_OF[kind], passes.legs
    runner, marker, y, gap = _meeting(state, legs, line)
    space = min(round(gap), rules.most_space)
    passing = legs[-1].passer.passing if legs and move is not Move.CARRY else None
    stretch = round(abs(runner.y - state.y))
    openings = _openings(rules, move, space, stretch, passing, kind is Kind.MISS_PASS)
    players = edges(rules, runner, marker)
    totals = [own + edge for own, (edge, _) in zip(players, openings, strict=True)]
    # A receiver runs in whichever way is likeliest to beat this marker.
    at = totals.index(max(totals)) if legs else RUNS.index(kind)
    way, last_chance = RUNS[at], players[-1]
    if move is not Move.SWITCH:
        y = clamp(heading(rules, y, marker.y, way), LEFT, RIGHT)
    x = state.x - rules.pass_cost_metres * sum([leg.throw is not None for leg in legs])
    breaks = _breaks(rules, move, totals[at], None if way is Kind.RUN_THROUGH else last_chance)
    return MovePlan(rules, move, passes, runner, marker, way, space, openings[at][1], x, y, breaks)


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
    rules: Edition, move: Move, space: int, stretch: int, passing: int | None, miss_pass: bool
) -> list[tuple[int, tuple[Reason, ...]]]:
    """For each of `RUNS`, what the move and the field add to it, and why."""
    shared = [
        Reason(Cause.SPACE, round(space * rules.move_points_per_metre[move]), (space,)),
        Reason(Cause.LINE_STRETCHED, round(stretch * rules.stretch_points), (stretch,)),
    ]
    if passing is not None:
        timing = round((passing - rules.ordinary_attribute) * rules.timing_points)
        shared.append(Reason(Cause.TIMING_OF_THE_PASS, timing, (passing,)))
    openings = []
    for way in RUNS:
        natural = rules.natural_run_points * (way is rules.natural_run[move])
        reasons = counting(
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
def _metres(rules: Edition, move: Move, way: Kind, space: int) -> dict[Kind, tuple[float, float]]:
    """Against each defence, what a run gains if it breaks the line and if it doesn't."""
    carried = rules.carry_metres[way] + round(space * rules.run_up_share)
    return {
        defence: (
            laws.LINE_BREAK_METRES + max(rules.ground_given[defence], 0),
            -rules.smothered_metres if result is Matchup.SMOTHERED else carried + rules.ground_given[defence],
        )
        for defence, result in MATCHUPS[move].items()
    }
