"""The look-ahead for the first two editions, in which a pass and the run after it are separate turns."""

from msgspec import Struct

from rugby.engine.athlete import Athlete
from rugby.engine.calls import DEFENCES, RUNS, Call, Kind
from rugby.engine.moves import pass_plan
from rugby.engine.moves.duel import heading
from rugby.engine.moves.pass_plan import Leg
from rugby.engine.pitch import formation
from rugby.engine.pitch.geometry import clamp, opposite
from rugby.engine.plays import pass_, run
from rugby.engine.plays.early_edition_run_chances import runs_by_space
from rugby.engine.rules.edition import Edition
from rugby.engine.state import State

_HOLD, _BLITZ, _DROP_BACK = Kind.HOLD, Kind.BLITZ, Kind.DROP_BACK
_PASS, _MISS_PASS, _POP, _HAIL_MARY = Kind.PASS, Kind.MISS_PASS, Kind.POP, Kind.HAIL_MARY
_SINGLE_PASSES = (_MISS_PASS, _POP, _HAIL_MARY)


class CarriersRun(Struct, gc=False):
    """The carrier's run at the line."""

    marker: Athlete
    space: int
    y: float  # where across the pitch it ends
    breaks: tuple[float, ...]  # against the four defences in turn


class Delivery(Struct, gc=False):
    """A pass against one defence, and the best run that its receiver then has at a line that holds."""

    legs: list[Leg]
    arrives: float  # in the receiver's hands, with the defence still in front
    through: float  # a defender goes for it and misses, which breaks the line at once
    intercepted: float
    # Where the receiver then stands.
    x: float
    y: float
    marker: Athlete
    marker_y: float
    space: int
    slide: float  # of the line, across the pitch
    way: Kind
    breaks: float  # once it has arrived
    further: float = 0.0  # the best chance of a break for the same pass sent on to anyone further out


def runs_and_passes(
    state: State, calls: list[Call]
) -> tuple[dict[Kind, CarriersRun], dict[Call, list[Delivery]]]:
    """Each pass is given against the four defences in turn."""
    lines = _lines(state)
    return _runs(state, lines[0]), _passes(state, calls, lines)


class _Line(Struct, gc=False):
    """One defence, as a pass meets it."""

    rules: Edition
    defence: Kind
    speed: float
    x: float
    players: list[Athlete]
    rejoining: list[Athlete]  # those who don't slide with the line, but have rejoined it by the next move


def _lines(state: State) -> list[_Line]:
    """Only dropping back changes who is in the line."""
    rules, defenders = state.rules, state.defence.playing()
    in_full = (
        formation.defensive_line(state),
        [defender for defender in defenders if defender.tied_in or defender.id == state.dropped_back],
    )
    dropping = formation.defensive_line(state, _DROP_BACK), [each for each in defenders if each.tied_in]
    return [
        _Line(
            rules,
            defence,
            rules.slide_speed[defence],
            pass_.ground_after(rules, state.x, defence),
            *(dropping if defence is _DROP_BACK else in_full),
        )
        for defence in DEFENCES
    ]


def _runs(state: State, line: _Line) -> dict[Kind, CarriersRun]:
    rules, runner = state.rules, state.athlete(state.carrier)
    marker, space = run.marker_and_space(state, line.players)
    chances = [
        runs_by_space(rules, defence, state.past_the_blitz, state.missed_a_man)[space].of(runner, marker)
        for defence in DEFENCES
    ]
    return {
        way: CarriersRun(marker, space, heading(rules, state.y, marker.y, way), breaks)
        for way, breaks in zip(RUNS, zip(*chances, strict=True), strict=True)
    }


def _passes(state: State, calls: list[Call], lines: list[_Line]) -> dict[Call, list[Delivery]]:
    found: dict[Call, list[Delivery]] = {}
    # A pass to any player is the start of the pass to the end of that side, so each side is planned once.
    for side in filter(None, formation.attacking_line(state)):
        for mate, *ending_there in zip(side, *_chains(state, _PASS, side, lines), strict=True):
            found[Call(_PASS, mate.id)] = ending_there
    for call in calls:
        if call.kind in _SINGLE_PASSES:
            found[call] = [
                chain[0] for chain in _chains(state, call.kind, [state.athlete(call.target)], lines)
            ]
    return found


def _chains(state: State, kind: Kind, receivers: list[Athlete], lines: list[_Line]) -> list[list[Delivery]]:
    """For each defence, the pass that ends with each receiver in turn."""

    # Only a blitz changes the dice, and only those of the first pass.
    legs = pass_plan.legs_to(state, kind, receivers, _HOLD, lines[0].players)
    pressed = pass_plan.legs_to(state, kind, receivers[:1], _BLITZ, lines[0].players) + legs[1:]
    return [_chain(state, kind, pressed if line.defence is _BLITZ else legs, line) for line in lines]


def _chain(state: State, kind: Kind, legs: list[Leg], line: _Line) -> list[Delivery]:
    rules, x, y, chain = line.rules, line.x, state.y, []
    chances = runs_by_space(rules, _HOLD, line.defence is _BLITZ and kind is not _POP, kind is _MISS_PASS)
    for count, (leg, flight) in enumerate(
        zip(legs, pass_plan.chances_along(state, legs), strict=True), start=1
    ):
        if kind is not _POP:  # whose receiver comes to the carrier
            x, y = x - rules.pass_cost_metres, leg.receiver.y
        gap = y - (opposite(line.players, y) if line.defence is _DROP_BACK else leg.marker).y
        reach = line.speed * leg.seconds
        slide = clamp(gap, -reach, reach)
        marker, marker_y = formation.next_marker(rules, line.players, slide, line.rejoining, y)
        space = min(round(abs(marker_y - y)), rules.clear_space)
        each_way = chances[space].of(leg.receiver, marker)
        breaks = max(each_way)
        where = x, y, marker, marker_y, space, slide
        chain.append(
            Delivery(
                legs[:count],
                flight.arrives,
                flight.through,
                flight.intercepted,
                *where,
                RUNS[each_way.index(breaks)],
                breaks,
            )
        )
    further = 0.0
    for delivery in reversed(chain):
        delivery.further, further = further, max(further, delivery.arrives * delivery.breaks)
    return chain
