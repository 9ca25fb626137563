"""The figures on the buttons: every call of a turn on one scale. They are facts, and not advice."""

from enum import StrEnum, auto
from functools import cache, lru_cache
from operator import attrgetter

from msgspec import Struct

from rugby.engine import odds
from rugby.engine.athlete import Athlete
from rugby.engine.calls import DEFENCES, KICKS, PASSES, RUNS, Call, Kind
from rugby.engine.chance.contest import SCALE, shifted
from rugby.engine.chance.d6 import D6Test
from rugby.engine.chance.reasons import edge_of
from rugby.engine.legal import replies
from rugby.engine.lookahead import Delivery, Lookahead, Run, look_ahead
from rugby.engine.moves import pass_plan
from rugby.engine.moves.pass_plan import Leg
from rugby.engine.odds import Aim
from rugby.engine.outcomes import D6Outcome, PassOutcome, Quality, Spill
from rugby.engine.pitch.geometry import LEFT, RIGHT, clamp
from rugby.engine.plays import kicking, loose_ball, pass_, run, tackle
from rugby.engine.rules.edition import Edition
from rugby.engine.state import Moment, State


class Threat(StrEnum):
    """The three kinds of attack that every defence is measured against."""

    RUN = auto()
    WIDE = auto()
    KICK = auto()


THREATS = {
    **dict.fromkeys(RUNS, Threat.RUN),
    **dict.fromkeys(PASSES, Threat.WIDE),
    Kind.KICK_LONG: Threat.KICK,
    Kind.KICK_SHORT: Threat.KICK,
}


class Prospect(Struct, frozen=True):
    """A call of the attack.

    For a run or a pass with the line in front, the aim is to break it: a pass has to arrive, and its
    receiver's best run then to beat a line that holds.
    """

    aim: Aim
    # Against each reply in turn, or the one chance where the other side has no say.
    chances: tuple[float, ...]
    # The one figure to show: against a line that holds, or against a Sweeper who guesses at random.
    chance: float
    # That the same move hands the ball over: forward, knocked on, tackled into touch, or kicked away.
    # A ruck or a loose ball is a further contest, and isn't counted.
    risk: float
    spilled: float = 0.0  # the part of the risk that comes before a pass is caught
    hands: tuple[int, ...] = ()  # everyone who catches a pass on its way
    slides: tuple[float, ...] = ()  # how far across each defence has moved by the time that the last does


Prospects = dict[Call, Prospect]

_RECEIVER, _SLIDE = attrgetter("receiver.id"), attrgetter("slide")


def prospects(state: State) -> Prospects:
    """For every call of the attack but leaving it to the player."""
    ahead = look_ahead(state)
    calls = ahead.calls
    if state.moment is Moment.BALL_IN_HAND:
        return _open_play(ahead)
    if state.moment is Moment.LINE_BREAK:
        return {call: _at_the_sweeper(state, call) for call in calls}
    if state.moment is Moment.PENALTY:
        return {call: _alone(odds.call_odds(state, call, None)) for call in calls}
    return {
        call: Prospect(Aim.WINS_THE_BALL, (won,), won, 0.0)
        for call, restart in ahead.restarts.items()
        for won in [restart.won + restart.own_scrum]
    }


def stops(state: State, attack: Prospects) -> dict[Call, dict[Threat, float]]:
    """For each defence, the chance that it stops the attack's best call of each kind that is on."""
    against: dict[Threat, list[tuple[float, ...]]] = {}
    for call, prospect in attack.items():
        if threat := THREATS.get(call.kind):
            against.setdefault(threat, []).append(prospect.chances)
    best = {threat: list(map(max, zip(*chances, strict=True))) for threat, chances in against.items()}
    return {
        reply: {threat: 1 - chances[column] for threat, chances in best.items()}
        for column, reply in enumerate(replies(state))
    }


def whole_percent(chance: float) -> int:
    """As a button shows it: the nearest, except that only a certainty is 0 or 100."""
    rounded = round(chance * 100)
    return rounded if 0 < rounded < 100 or chance in (0, 1) else 1 if rounded <= 0 else 99


def _alone(call: odds.Odds) -> Prospect:
    return Prospect(call.aim, (float(call.chance),), float(call.chance), 1 - float(call.chance))


def _at_the_sweeper(state: State, call: Call) -> Prospect:
    chances = tuple(run.against_sweeper(state, call.kind, guess.kind).chance for guess in replies(state))
    chance, sweeper = sum(chances) / len(chances), state.athlete(state.sweeper)
    x, y = (
        state.x + state.rules.sweeper_tackle_metres,
        run.heading(state.rules, state.y, sweeper.y, call.kind),
    )
    lost = _in_the_tackle(state.rules, state.athlete(state.carrier), sweeper, x, y)
    return Prospect(Aim.BEATS_THE_SWEEPER, chances, chance, (1 - chance) * lost)


def _open_play(ahead: Lookahead) -> Prospects:
    state, passes = ahead.state, ahead.passes
    # By the `id` of a leg, which a pass shares with those that go on beyond its receiver.
    legs = {id(leg): leg for against in passes.values() for leg in against[0].legs}
    given_away = {key: _given_away(state, leg) for key, leg in legs.items()}
    found = {}
    for call in ahead.calls:
        if call.kind in RUNS:
            found[call] = _run(state, call.kind, ahead.runs[call.kind])
        elif call.kind in KICKS:
            found[call] = _kick(state, call.kind)
        else:
            found[call] = _pass(state, passes[call], given_away)
    return found


def _run(state: State, way: Kind, attempt: Run) -> Prospect:
    rules, chances = state.rules, attempt.breaks
    x = state.x + run.carried(rules, way, Kind.HOLD, attempt.space)
    lost = _in_the_tackle(rules, state.athlete(state.carrier), attempt.marker, x, attempt.y)
    return Prospect(Aim.BREAKS_THE_LINE, chances, chances[0], (1 - chances[0]) * lost)


def _kick(state: State, kind: Kind) -> Prospect:
    """It adds up the edges of each race without building its contest, which would be 120 a turn."""
    if kind is Kind.DROP_GOAL:
        goal = float(odds.drop_goal(state).chance)
        return Prospect(Aim.GOES_OVER, (goal,) * len(DEFENCES), goal, 1 - goal)
    rules, kick, landings = state.rules, kicking.kick_test(state), odds.landings_in_play(state, kind)
    weights, spots = dict(zip(kick.outcomes, kick.weights, strict=True)), [spot for _, _, spot in landings]
    edges = loose_ball.race_edges(rules, state.attack.playing(), state.defence.playing(), spots)
    races = [
        _race_won(rules, kind, quality, weights[quality], edge)
        for (quality, _, _), edge in zip(landings, edges, strict=True)
    ]
    total = kick.total * kicking.BOUNCE.total * SCALE
    chances = tuple(sum(won) / total for won in zip([0] * len(DEFENCES), *races, strict=True))
    return Prospect(Aim.IS_WON_BACK, chances, chances[0], 1 - chances[0])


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


def _pass(state: State, against: list[Delivery], given_away: dict[int, float]) -> Prospect:
    rules, held = state.rules, against[0]
    spilled, in_hand = 0.0, 1.0
    for leg in held.legs:
        spilled += in_hand * given_away[id(leg)]
        in_hand *= leg.catch.estimate * leg.throw.estimate if leg.throw else leg.catch.estimate
    x, y = (
        held.x + run.carried(rules, held.way, Kind.HOLD, held.space),
        run.heading(rules, held.y, held.marker_y, held.way),
    )
    lost = _in_the_tackle(rules, held.legs[-1].receiver, held.marker, x, y)
    risk = spilled + held.arrives * (1 - held.breaks) * lost
    chances = tuple([delivery.through + delivery.arrives * delivery.breaks for delivery in against])
    hands, slides = tuple(map(_RECEIVER, held.legs)), tuple(map(_SLIDE, against))
    return Prospect(Aim.BREAKS_THE_LINE, chances, chances[0], risk, spilled, hands, slides)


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
