"""How each run, pass and kick-off may end, from the contests that its play would roll.

The figures on the buttons (`prospects`) and the computer's forecasts are both made from these. They are
floats, for speed; `odds` has the exact fractions of a single call.
"""

from msgspec import Struct

from rugby.engine.athlete import Athlete
from rugby.engine.calls import DEFENCES, RUNS, Call, Kind
from rugby.engine.chance.contest import SCALE
from rugby.engine.chance.quality import QUALITIES
from rugby.engine.legal import legal_calls
from rugby.engine.moves import high_ball, pass_plan
from rugby.engine.moves.pass_plan import Leg
from rugby.engine.outcomes import Quality
from rugby.engine.pitch import formation
from rugby.engine.pitch.geometry import opposite
from rugby.engine.plays import kick_off, loose_ball, pass_, run, run_chances
from rugby.engine.rules.edition import Edition
from rugby.engine.state import Moment, State

_HOLD, _BLITZ, _DRIFT, _DROP_BACK = DEFENCES
_PASS, _MISS_PASS, _POP, _HAIL_MARY = Kind.PASS, Kind.MISS_PASS, Kind.POP, Kind.HAIL_MARY
_SINGLE_PASSES = (_MISS_PASS, _POP, _HAIL_MARY)
_INTO_SPACE, _AROUND, _THROUGH = RUNS
# The first four fields of a `Delivery`, which don't depend on how the line slides.
_Flight = tuple[list[Leg], float, float, float]


class Run(Struct, gc=False):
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


class Restart(Struct, gc=False):
    """What becomes of a kick-off or a drop-out, if no penalty stops it. The rest is the other side's ball."""

    won: float  # caught, or knocked back and gathered
    own_scrum: float
    their_scrum: float


class Lookahead(Struct):
    state: State
    calls: list[Call]  # all of the attack's, but for leaving it to the player
    runs: dict[Kind, Run] = {}
    passes: dict[Call, list[Delivery]] = {}  # each against the four defences in turn
    restarts: dict[Call, Restart] = {}


_last: Lookahead | None = None


def look_ahead(state: State) -> Lookahead:
    """The last one is kept, since the win bar and the buttons ask in turn. No state is changed once made."""
    global _last
    ahead = _last
    if ahead is None or ahead.state is not state:
        ahead = Lookahead(state, legal_calls(state, state.attacking)[:-1])
        if state.moment is Moment.BALL_IN_HAND:
            lines = _lines(state)
            ahead.runs, ahead.passes = _runs(state, lines[0]), _passes(state, ahead.calls, lines)
        elif state.moment in (Moment.KICK_OFF, Moment.DROP_OUT):
            # The chase moves everyone, so each call is rehearsed on a copy of the state.
            ahead.restarts = {call: _restart(state.copy(), call) for call in ahead.calls}
        _last = ahead
    return ahead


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


def _runs(state: State, line: _Line) -> dict[Kind, Run]:
    rules, runner = state.rules, state.athlete(state.carrier)
    marker, space = run.marker_and_space(state, line.players)
    chances = [
        run_chances.by_space(rules, defence, state.past_the_blitz, state.missed_a_man)[space].of(
            runner, marker
        )
        for defence in DEFENCES
    ]
    return {
        way: Run(marker, space, run.heading(rules, state.y, marker.y, way), breaks)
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

    def plan(defence: Kind, to: list[Athlete]) -> list[Leg]:
        if kind is _POP:
            return [pass_plan.pop(state, to[0], defence, lines[0].players)]
        return pass_plan.along(state, kind, to, defence, lines[0].players)

    # Only a blitz changes the dice, and only those of the first pass.
    legs = plan(_HOLD, receivers)
    free, pressed = _flights(state, kind, legs), _flights(state, kind, plan(_BLITZ, receivers[:1]) + legs[1:])
    return [_chain(state, kind, pressed if line.defence is _BLITZ else free, line) for line in lines]


def _flights(state: State, kind: Kind, legs: list[Leg]) -> list[_Flight]:
    flights, arrives, through, intercepted = [], 1.0, 0.0, 0.0
    for count, leg in enumerate(legs, start=1):
        if kind is _HAIL_MARY:
            sticks = pass_plan.estimate_of_a_hail_mary(state, leg)
        else:
            sticks = leg.catch.estimate * leg.throw.estimate if leg.throw else leg.catch.estimate
        if threat := leg.interception:
            goes, takes_it = threat.reach.weights[0] / SCALE, threat.takes_it
            intercepted += arrives * goes * takes_it
            through += arrives * goes * (1 - takes_it) * sticks
            arrives *= 1 - goes
        arrives *= sticks
        flights.append((legs[:count], arrives, through, intercepted))
    return flights


def _chain(state: State, kind: Kind, flights: list[_Flight], line: _Line) -> list[Delivery]:
    """The hottest loop of a simulation, so it spells out what `clamp`, `min` and `max` would do."""
    rules, x, y, chain = line.rules, line.x, state.y, []
    chances = run_chances.by_space(
        rules, _HOLD, line.defence is _BLITZ and kind is not _POP, kind is _MISS_PASS
    )
    for legs, arrives, through, intercepted in flights:
        leg = legs[-1]
        if kind is not _POP:  # whose receiver comes to the carrier
            x, y = x - rules.pass_cost_metres, leg.receiver.y
        gap = y - (opposite(line.players, y) if line.defence is _DROP_BACK else leg.marker).y
        reach = line.speed * leg.seconds
        slide = -reach if gap < -reach else reach if gap > reach else gap
        marker, marker_y = formation.next_marker(rules, line.players, slide, line.rejoining, y)
        space = round(abs(marker_y - y))
        space = space if space < rules.clear_space else rules.clear_space
        way, (breaks, around, straight) = _INTO_SPACE, chances[space].of(leg.receiver, marker)
        if around > breaks:
            way, breaks = _AROUND, around
        if straight > breaks:
            way, breaks = _THROUGH, straight
        chain.append(
            Delivery(legs, arrives, through, intercepted, x, y, marker, marker_y, space, slide, way, breaks)
        )
    if len(chain) > 1:
        further = 0.0
        for delivery in reversed(chain):
            delivery.further, own = further, delivery.arrives * delivery.breaks
            further = own if own > further else further
    return chain


def _restart(state: State, call: Call) -> Restart:
    rules, long = state.rules, call.kind is Kind.KICK_OFF_LONG
    kick = kick_off.kick_test(rules, state.athlete(state.carrier))
    jumpers = chaser, receiver = kick_off.jumpers(state, call)
    kick_off.chase(state, chaser, receiver, *kick_off.landing(state, call))
    races = [_race_after_a_knock_back(state, jumper, jumper is chaser) for jumper in jumpers]
    won = own_scrum = their_scrum = 0.0
    for quality, weight in zip(QUALITIES, kick.weights, strict=True):
        share = weight / kick.total
        if quality is Quality.POOR and not long:
            falls_short = share * kick_off.ten_metres_test(rules).weights[0] / SCALE
            their_scrum, share = their_scrum + falls_short, share - falls_short
        jump = kick_off.jump_test(rules, long, quality, chaser.jumping, receiver.jumping)
        for jumper, first, race in zip(jumpers, jump.weights, races, strict=True):
            chasing = jumper is chaser
            reasons = kick_off.chasers_catch(rules, quality) if chasing else ()
            hands = high_ball.handling_test(rules, jumper.handling, chasing, *reasons)
            each = share * first / SCALE / hands.total
            caught, knocked_back, knocked_on = [each * weight for weight in hands.weights]
            gathers = race.contest(*kick_off.race_after_a_knock_back(rules, quality)).weights[0] / SCALE
            won += caught * chasing + knocked_back * gathers
            their_scrum += knocked_on * chasing
            own_scrum += knocked_on * (not chasing)
    return Restart(won, own_scrum, their_scrum)


def _race_after_a_knock_back(state: State, jumper: Athlete, chasing: bool) -> loose_ball.Race:
    spot = high_ball.knocked_back_to(state.rules, jumper, kick_off.nearest_mate(state, jumper), chasing)
    return loose_ball.race(state.rules, state.attack.playing(), state.defence.playing(), *spot)
