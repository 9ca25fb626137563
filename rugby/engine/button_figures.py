"""The chance and the risk that each call's button shows. They are facts, and not advice."""

from collections.abc import Sequence
from functools import cache, lru_cache
from operator import attrgetter
from statistics import fmean

from msgspec import Struct

from rugby.engine import odds
from rugby.engine.athlete import Athlete
from rugby.engine.calls import DEFENCES, KICKS, RUNS, Call, Kind
from rugby.engine.chance.contest import SCALE, Contest, shifted
from rugby.engine.chance.pass_dice import D6Test
from rugby.engine.chance.reasons import edge_of
from rugby.engine.early_edition_lookahead import CarriersRun, Delivery
from rugby.engine.legal import replies
from rugby.engine.lookahead import Lookahead, look_ahead
from rugby.engine.matchups import MAIN_DEFENCES, MOVE_OF, Move
from rugby.engine.moves import pass_plan
from rugby.engine.moves.duel import heading
from rugby.engine.moves.move_plan import MovePlan
from rugby.engine.moves.pass_plan import Leg
from rugby.engine.moves.sweeper_plan import sweeper_plan
from rugby.engine.odds import Aim
from rugby.engine.outcomes import D6Outcome, PassOutcome, Quality, Spill
from rugby.engine.pitch.geometry import LEFT, RIGHT, clamp
from rugby.engine.plays import goal_kicking, kicking, loose_ball, pass_, penalty, ruck, run, tackle
from rugby.engine.rules import laws
from rugby.engine.rules.edition import Edition
from rugby.engine.state import Moment, State


class ButtonFigures(Struct, frozen=True):
    """The figures for one call of the attack.

    With the line in front, the aim of a run or a pass is to break it. Before the third edition a pass has to
    arrive, and its receiver's best run then to beat a line that holds.
    """

    aim: Aim
    # Against each reply in turn, or the one chance where the other side has no say.
    chances: tuple[float, ...]
    # The one figure that sums those up: their mean over Hold, Blitz and Drift, or over the Sweeper's guesses.
    # Before the third edition it is the chance against a line that holds.
    chance: float
    # That the same move hands the ball over: forward, knocked on, intercepted, tackled into touch, kicked
    # away or, from the third edition on, lost in the ruck. A loose ball and a penalty aren't counted.
    risk: float
    spilled: float = 0.0  # the part of the risk that comes before a pass is caught
    hands: tuple[int, ...] = ()  # everyone who catches a pass on its way
    slides: tuple[float, ...] = ()  # how far across each defence has moved by the time that the last does
    risks: tuple[float, ...] = ()  # against each reply; empty before the third edition, or with no reply
    metres: int = 0  # that a good kick or a tap gains
    in_touch: float = 0.0  # that a kick for touch from the hand finds it


FiguresByCall = dict[Call, ButtonFigures]
# By all that bears on a leg's dice, since many calls of one turn have a leg in common.
_GivenAway = dict[tuple[int, int, Contest[D6Outcome] | None, bool], float]

_UNOPPOSED = (Kind.DROP_GOAL, Kind.KICK_TOUCH)  # There is no chase for a defence to stop.
_RECEIVER, _SLIDE = attrgetter("receiver.id"), attrgetter("slide")


def button_figures(state: State) -> FiguresByCall:
    """The figures for every call of the attack, except for leaving it to the player."""
    ahead = look_ahead(state)
    calls = ahead.calls
    if state.moment is Moment.BALL_IN_HAND:
        return _open_play(ahead)
    if state.moment is Moment.LINE_BREAK:
        return {call: _at_the_sweeper(state, call) for call in calls}
    if state.moment is Moment.PENALTY:
        return {call: _penalty(state, call) for call in calls}
    return {
        call: ButtonFigures(Aim.WINS_THE_BALL, (won,), won, 0.0, metres=_gained(state, call))
        for call, restart in ahead.restarts.items()
        for won in [restart.won + restart.own_scrum]
    }


def best_of_each_move(attack: FiguresByCall) -> dict[Move, Call]:
    """With the ball in hand, the call of each move that has the best chance for its risk."""
    best: dict[Move, Call] = {}
    for call in sorted(attack, key=lambda call: attack[call].risk - attack[call].chance):
        if call.kind not in _UNOPPOSED:
            best.setdefault(MOVE_OF[call.kind], call)
    return {move: best[move] for move in Move if move in best}


def stops(attack: FiguresByCall) -> dict[Call, dict[Move, float]]:
    """For each defence, the chance that it stops the best call of each move."""
    best = best_of_each_move(attack)
    return {
        Call(defence): {move: 1 - attack[call].chances[column] for move, call in best.items()}
        for column, defence in enumerate(DEFENCES)
    }


def whole_percent(chance: float) -> int:
    """As a button shows it: the nearest, except that only a certainty is 0 or 100."""
    rounded = round(chance * 100)
    return rounded if 0 < rounded < 100 or chance in (0, 1) else 1 if rounded <= 0 else 99


def _penalty(state: State, call: Call) -> ButtonFigures:
    exact = odds.call_odds(state, call, None)
    chance, metres = float(exact.chance), _gained(state, call) * (call.kind is not Kind.PENALTY_GOAL)
    if call.kind is Kind.PENALTY_TAP:
        metres = round(penalty.after_a_tap(state.rules, state.x) - state.x)
    return ButtonFigures(exact.aim, (chance,), chance, 1 - chance, metres=metres)


def _gained(state: State, call: Call) -> int:
    return round(odds.aimed_at(state, call)[0] - state.x)


def _at_the_sweeper(state: State, call: Call) -> ButtonFigures:
    rules, chances, risks = state.rules, [], []
    for guess in replies(state):
        leg, attempt = sweeper_plan(state, call.kind, guess.kind)
        legs, duel = [leg] if leg else [], attempt.duel
        arrives = pass_plan.chances_along(state, legs)[0].arrives if leg else 1.0
        lost = _in_the_tackle(rules, duel.runner, duel.defender, attempt.stopped_x, attempt.y)
        if rules.whole_moves:
            lost = _or_in_the_ruck(rules, lost, attempt.stopped_x, smothered=False)
        chances.append(arrives * duel.chance)
        risks.append(_spilled(state, legs, {}) + arrives * (1 - duel.chance) * lost)
    hands, each = tuple(map(_RECEIVER, legs)), tuple(risks) * rules.whole_moves
    return ButtonFigures(
        Aim.BEATS_THE_SWEEPER, tuple(chances), fmean(chances), fmean(risks), hands=hands, risks=each
    )


def _open_play(ahead: Lookahead) -> FiguresByCall:
    state, found = ahead.state, {}
    known: _GivenAway = {}
    for call in ahead.calls:
        if call.kind in KICKS:
            found[call] = _kick(state, call)
        elif plan := ahead.moves.get(call):
            found[call] = _move(state, plan, known)
        elif call.kind in RUNS:
            found[call] = _run(state, call.kind, ahead.runs[call.kind])
        else:
            found[call] = _pass(state, ahead.passes[call], known)
    return found


def _move(state: State, plan: MovePlan, known: _GivenAway) -> ButtonFigures:
    rules, flights, chances, risks = state.rules, plan.flights(), [], []
    spilled, pressed = _spilled(state, plan.legs, known), _spilled(state, plan.blitzed_legs(), known)
    for defence, flight, breaks, end in zip(DEFENCES, flights, plan.breaks, plan.run_ends(), strict=True):
        lost = _in_the_tackle(rules, plan.runner, plan.marker, plan.x + end.stopped, plan.y)
        lost = _or_in_the_ruck(rules, lost, plan.x + end.stopped, end.smothered)
        in_the_air = flight.intercepted + (pressed if defence is Kind.BLITZ else spilled)
        chances.append(flight.through + flight.arrives * breaks)
        risks.append(in_the_air + flight.arrives * (1 - breaks) * lost)
    slides = tuple(pass_plan.slide(rules, plan.legs[-1], defence) for defence in DEFENCES if plan.legs)
    hands = tuple(map(_RECEIVER, plan.legs))
    chance, risk = _summed_up(state, chances), _summed_up(state, risks)
    return ButtonFigures(
        Aim.BREAKS_THE_LINE, tuple(chances), chance, risk, spilled, hands, slides, tuple(risks)
    )


def _summed_up(state: State, against_each: Sequence[float]) -> float:
    """One figure for those against the four defences."""
    counted = against_each[: len(MAIN_DEFENCES) if state.rules.whole_moves else 1]
    return sum(counted) / len(counted)


def _run(state: State, way: Kind, attempt: CarriersRun) -> ButtonFigures:
    rules, chances = state.rules, attempt.breaks
    x = state.x + run.carried(rules, way, Kind.HOLD, attempt.space)
    lost = _in_the_tackle(rules, state.athlete(state.carrier), attempt.marker, x, attempt.y)
    return ButtonFigures(Aim.BREAKS_THE_LINE, chances, chances[0], (1 - chances[0]) * lost)


def _kick(state: State, call: Call) -> ButtonFigures:
    aim, metres, in_touch = Aim.IS_WON_BACK, _gained(state, call), 0.0
    if call.kind is Kind.DROP_GOAL:
        aim, metres = Aim.GOES_OVER, 0
        chances = tuple(goal_kicking.drop_goal(state, defence).estimate for defence in DEFENCES)
    elif call.kind is Kind.KICK_TOUCH:  # It gives the ball away on purpose.
        chances, in_touch = (0.0,) * len(DEFENCES), float(kicking.chance_of_touch(state))
    else:
        chances = _won_back(state, call.kind)
    chance, risks = _summed_up(state, chances), tuple(1 - one for one in chances) * state.rules.whole_moves
    return ButtonFigures(aim, chances, chance, 1 - chance, risks=risks, metres=metres, in_touch=in_touch)


def _won_back(state: State, kind: Kind) -> tuple[float, ...]:
    """It adds up the edges of each race without building its contest, which would be 120 a turn."""
    rules, kick, landings = state.rules, kicking.kick_test(state), odds.landings_in_play(state, kind)
    weights, spots = dict(zip(kick.outcomes, kick.weights, strict=True)), [spot for _, _, spot in landings]
    edges = loose_ball.race_edges(rules, state.attack.playing(), state.defence.playing(), spots)
    races = [
        _race_won(rules, kind, quality, weights[quality], edge)
        for (quality, _, _), edge in zip(landings, edges, strict=True)
    ]
    total = kick.total * kicking.BOUNCE.total * SCALE
    return tuple(sum(won) / total for won in zip([0] * len(DEFENCES), *races, strict=True))


@lru_cache(maxsize=4096)
def _race_won(rules: Edition, kind: Kind, quality: Quality, weight: int, edge: int) -> list[int]:
    """Against each defence, times the `weight` of a kick of that quality."""
    return [
        weight * shifted(loose_ball.EVEN_PERCENT, edge + chase)
        for chase in _chase_edges(rules, kind, quality)
    ]


@cache
def _chase_edges(rules: Edition, kind: Kind, quality: Quality) -> list[int]:
    return [edge_of(kicking.chase_reasons(rules, kind, defence, quality)) for defence in DEFENCES]


def _pass(state: State, against: list[Delivery], known: _GivenAway) -> ButtonFigures:
    rules, held = state.rules, against[0]
    spilled = _spilled(state, held.legs, known)
    x, y = (
        held.x + run.carried(rules, held.way, Kind.HOLD, held.space),
        heading(rules, held.y, held.marker_y, held.way),
    )
    lost = _in_the_tackle(rules, held.legs[-1].receiver, held.marker, x, y)
    risk = spilled + held.arrives * (1 - held.breaks) * lost
    chances = tuple([delivery.through + delivery.arrives * delivery.breaks for delivery in against])
    hands, slides = tuple(map(_RECEIVER, held.legs)), tuple(map(_SLIDE, against))
    return ButtonFigures(Aim.BREAKS_THE_LINE, chances, chances[0], risk, spilled, hands, slides)


def _spilled(state: State, legs: list[Leg], known: _GivenAway) -> float:
    """That one of these passes is called forward or knocked on."""
    spilled, in_hand = 0.0, 1.0
    for leg in legs:
        dice = leg.passer.id, leg.receiver.id, leg.throw.contest if leg.throw else None, leg.pressed
        if dice not in known:
            known[dice] = _given_away(state, leg)
        spilled += in_hand * known[dice]
        in_hand *= leg.catch.estimate * leg.throw.estimate if leg.throw else leg.catch.estimate
    return spilled


def _given_away(state: State, leg: Leg) -> float:
    """That one pass, which nobody goes to intercept, is called forward or knocked on."""
    rules, throw = state.rules, leg.throw
    fumbled = astray = 0.0
    if throw:
        fumbled = _fumbles(throw)
        astray = 1 - fumbled - (throw.estimate if throw.contest.outcomes[-1] is D6Outcome.ACCURATE else 0)
    dropped, untouched = (1 - fumbled - astray) * (1 - leg.catch.estimate), 0.0
    if astray > 1e-9:
        attempts = pass_plan.scrambles(state, leg)
        untouched = astray * attempts.count(None) / len(attempts)
        dropped += astray * sum(1 - test.estimate for _, _, test in filter(None, attempts)) / len(attempts)
    return (
        fumbled * _whistled(rules, PassOutcome.FUMBLED)
        + untouched * _whistled(rules, PassOutcome.INACCURATE)
        + dropped * _whistled(rules, PassOutcome.DROPPED)
    )


def _fumbles(throw: D6Test) -> float:
    """`D6Test.chance_of`, without its slow fractions."""
    contest = throw.contest
    reaches_last_roll = 1 - contest.weights[-1] / contest.total if throw.reroll else 1
    return reaches_last_roll * contest.weights[contest.outcomes.index(D6Outcome.FUMBLED)] / contest.total


@cache
def _whistled(rules: Edition, failure: PassOutcome) -> float:
    return 1 - float(pass_.spill_test(rules, failure).chance(Spill.LOOSE))


def _in_the_tackle(rules: Edition, carrier: Athlete, tackler: Athlete, x: float, y: float) -> float:
    return tackle.chance_of_losing_it(rules, carrier, tackler, x, clamp(y, LEFT, RIGHT))


def _or_in_the_ruck(rules: Edition, lost: float, x: float, smothered: bool) -> float:
    """Add the ruck to the chance that a tackle loses the ball. There is none over the try line."""
    return lost + (1 - lost) * ruck.chance_of_a_turnover(rules, smothered) * (x < laws.LENGTH)
