"""The exact chance that a call comes off, added up from the very contests that its play will roll."""

from collections.abc import Sequence
from enum import StrEnum, auto
from fractions import Fraction

from msgspec import Struct

from rugby.engine import legal
from rugby.engine.athlete import Athlete
from rugby.engine.calls import DEFENCES, KICKS, RUNS, Call, Kind
from rugby.engine.chance.contest import Contest
from rugby.engine.chance.d6 import D6Test, chance_of_interception
from rugby.engine.chance.quality import QUALITIES
from rugby.engine.moves import pass_plan
from rugby.engine.moves.pass_plan import Leg
from rugby.engine.outcomes import Bounce, Either, GoalAttempt, Landing, Party, PassStyle, Quality
from rugby.engine.pitch.formation import attacking_line, defensive_line
from rugby.engine.pitch.geometry import LEFT, RIGHT, clamp, nearer_touchline
from rugby.engine.plays import goal_kicking, kick_off, kicking, loose_ball, penalty, run, scrum
from rugby.engine.rules import laws
from rugby.engine.rules.edition import Edition
from rugby.engine.selection import Job
from rugby.engine.squad import Skill
from rugby.engine.state import Moment, State
from rugby.engine.team import Side


class Aim(StrEnum):
    """What it means for a call to come off."""

    WINS_THE_JUMP = auto()
    WINS_THE_BALL = auto()
    KEEPS_THE_BALL = auto()
    WINS_THE_SCRUM = auto()
    FINDS_TOUCH = auto()
    GOES_OVER = auto()
    BREAKS_THE_LINE = auto()
    BEATS_THE_SWEEPER = auto()
    IS_WON_BACK = auto()
    REACHES_THE_RECEIVER = auto()
    IS_CAUGHT = auto()


class Step(Struct, frozen=True):
    """One of the contests behind a call's odds."""

    contest: Contest[str]
    players: tuple[int, ...] = ()  # who takes it, or whom it is against
    after: Quality | None = None  # it is rolled only after a kick or a feed of this quality
    reroll: Skill | None = None


class Odds(Struct, frozen=True):
    aim: Aim
    chance: Fraction  # the attack's
    steps: tuple[Step, ...]
    spot: tuple[int, int]  # where the ball is meant to go, as a `Picture` has it


def odds_table(state: State) -> dict[Call, dict[Call | None, Odds]]:
    """Every call of the attack against every reply. Leaving it to the players has no odds of its own."""
    calls = legal.legal_calls(state, state.attacking)[:-1]
    replies: Sequence[Call | None] = legal.replies(state) or [None]
    if state.moment is not Moment.BALL_IN_HAND:
        return {call: {reply: call_odds(state, call, reply) for reply in replies} for call in calls}

    # This is on the way of every live turn, so what calls have in common is worked out once.
    lines = {defence: defensive_line(state, defence) for defence in DEFENCES}
    through_the_hands = {
        (mate.id, defence): odds
        for side in attacking_line(state)
        for defence, line in lines.items()
        for mate, odds in zip(
            side, _chain(state, pass_plan.along(state, Kind.PASS, side, defence, line)), strict=True
        )
    }
    table = {}
    for call in calls:
        if call.kind is Kind.PASS:
            row = [through_the_hands[call.target, defence] for defence in DEFENCES]
        elif call.kind in KICKS:
            row = kick_odds(state, call.kind, DEFENCES)
        else:
            row = [call_odds(state, call, reply) for reply in replies]
        table[call] = dict(zip(replies, row, strict=True))
    return table


def call_odds(state: State, call: Call, reply: Call | None) -> Odds:
    if reply is None:
        return _penalty(state, call.kind) if state.moment is Moment.PENALTY else _kick_off(state, call)
    if call.kind in RUNS:
        return _run(state, call.kind, reply.kind)
    if call.kind in KICKS:
        return kick_odds(state, call.kind, [reply.kind])[0]
    return _pass(state, call, reply.kind)


def _spot(state: State, x: float, y: float) -> tuple[int, int]:
    if state.attacking is Side.HOME:
        return round(x), round(y)
    return round(laws.LENGTH - x), round(laws.WIDTH - y)


def _kick_off(state: State, call: Call) -> Odds:
    rules = state.rules
    long = call.kind is Kind.KICK_OFF_LONG
    kicker = state.athlete(state.carrier)
    chaser, receiver = kick_off.jumpers(state, call)
    kick = kick_off.kick_test(rules, kicker)
    steps, chance = [Step(kick, (kicker.id,))], Fraction(0)
    for quality in QUALITIES:
        share = kick.chance(quality)
        if quality is Quality.POOR and not long:
            ten_metres = kick_off.ten_metres_test(rules)
            share *= ten_metres.chance(Either.WENT_TEN)
            steps.append(Step(ten_metres, after=quality))
        jump = kick_off.jump_test(rules, long, quality, chaser.jumping, receiver.jumping)
        steps.append(Step(jump, (chaser.id, receiver.id), quality))
        chance += share * jump.chance(Either.CHASER)
    return Odds(Aim.WINS_THE_JUMP, chance, tuple(steps), _spot(state, *kick_off.landing(state, call)))


def _penalty(state: State, kind: Kind) -> Odds:
    rules = state.rules
    here = _spot(state, state.x, state.y)
    if kind is Kind.PENALTY_TAP:
        return Odds(Aim.KEEPS_THE_BALL, Fraction(1), (), here)
    if kind is Kind.PENALTY_GOAL:
        return _goal(
            state,
            goal_kicking.shot(
                rules, state.attack.doing(Job.KICKER).kicking, state.x, state.y, GoalAttempt.PENALTY_GOAL
            ),
        )
    if kind is Kind.PENALTY_TOUCH:
        return _touch(state)
    (pack, scrum_half), rival_pack = state.attack.set_piece(), state.defence.set_piece()[0]
    feed = scrum.feed_test(rules, scrum_half)
    pushes = {quality: scrum.push_test(rules, quality, pack, rival_pack) for quality in QUALITIES}
    chance = sum(
        (feed.chance(quality) * push.chance(Party.ATTACK) for quality, push in pushes.items()), Fraction(0)
    )
    steps = [Step(push, after=quality) for quality, push in pushes.items()]
    return Odds(Aim.WINS_THE_SCRUM, chance, (Step(feed, (scrum_half.id,)), *steps), here)


def _touch(state: State) -> Odds:
    rules = state.rules
    kick, lengths = penalty.touch_kick_test(state), penalty.length_of_kick(rules)
    finding_touch = penalty.finding_touch(rules)
    reaches = [penalty.touch_kick_reach(state, Quality.POOR, int(spread)) for spread in lengths.outcomes]
    in_reach = Fraction(
        sum(reach is not None and reach <= laws.DEAD_BALL_LINE for reach in reaches), lengths.total
    )
    chance = 1 - kick.chance(Quality.POOR) * (1 - in_reach * finding_touch.chance(Either.IN_TOUCH))
    steps = Step(kick), Step(finding_touch, after=Quality.POOR)
    x = min(penalty.touch_kick_reach(state, Quality.GOOD, 0) or state.x, laws.LENGTH - laws.FIVE_METRES)
    return Odds(Aim.FINDS_TOUCH, chance, steps, _spot(state, x, nearer_touchline(state.y)))


def _goal(state: State, shot: goal_kicking.Shot) -> Odds:
    aims = [Step(shot.aim(quality), after=quality) for quality in QUALITIES[1:] if shot.reaches(quality)]
    posts = _spot(state, laws.LENGTH, laws.MIDFIELD)
    return Odds(Aim.GOES_OVER, shot.chance, (Step(shot.quality), *aims), posts)


def _run(state: State, way: Kind, reply: Kind) -> Odds:
    at_sweeper = state.moment is Moment.LINE_BREAK
    duel = (run.against_sweeper if at_sweeper else run.against_marker)(state, way, reply)
    stopped = total = 1
    for test in duel.tests:
        stopped, total = stopped * test.weights[1], total * test.total
    steps = tuple(Step(test, (duel.defender.id,)) for test in duel.tests)
    y = clamp(run.heading(state.rules, state.y, duel.defender.y, way), LEFT, RIGHT)
    aim = Aim.BEATS_THE_SWEEPER if at_sweeper else Aim.BREAKS_THE_LINE
    return Odds(
        aim, Fraction(total - stopped, total), steps, _spot(state, state.x + laws.LINE_BREAK_METRES, y)
    )


def kick_odds(state: State, kind: Kind, defences: Sequence[Kind]) -> list[Odds]:
    rules = state.rules
    if kind is Kind.DROP_GOAL:
        boot = state.athlete(state.carrier).kicking
        shot = goal_kicking.shot(rules, boot, state.x, state.y, GoalAttempt.DROP_GOAL, state.missed_a_man)
        return [_goal(state, shot)] * len(defences)
    kick, chasers, cover = kicking.kick_test(state), state.attack.playing(), state.defence.playing()
    races = {}
    for quality in QUALITIES:
        for bounce in kicking.BOUNCE.outcomes:
            outcome, x, y = kicking.landing(state, kind, quality, bounce)
            if outcome is Landing.IN_PLAY:
                races[quality, bounce] = loose_ball.race(rules, chasers, cover, x, y)
    spot = _spot(state, *kicking.landing(state, kind, Quality.GOOD, Bounce.TRUE)[1:])
    weights = dict(zip(kick.outcomes, kick.weights, strict=True))
    odds = []
    for defence in defences:
        steps, won, total = [Step(kick), Step(kicking.BOUNCE)], 0, 1
        reasons = {quality: kicking.chase_reasons(rules, kind, defence, quality) for quality in QUALITIES}
        for (quality, bounce), race in races.items():
            contest = race.contest(*reasons[quality])
            won, total = won + weights[quality] * contest.weights[0], contest.total
            if bounce is Bounce.TRUE:
                steps.append(Step(contest, after=quality))
        chance = Fraction(won, kick.total * kicking.BOUNCE.total * total)
        odds.append(Odds(Aim.IS_WON_BACK, chance, tuple(steps), spot))
    return odds


def _pass(state: State, call: Call, defence: Kind) -> Odds:
    legs = pass_plan.plan(state, call, defence)
    odds = _chain(state, legs)[-1]
    if call.kind is Kind.HAIL_MARY:
        return Odds(Aim.IS_CAUGHT, pass_plan.chance_of_a_hail_mary(state, legs[0]), odds.steps, odds.spot)
    return odds


def _chain(state: State, legs: list[Leg]) -> list[Odds]:
    """The odds of a pass that ends with each leg in turn."""
    rules = state.rules
    chain: list[Odds] = []
    steps: tuple[Step, ...] = ()
    in_hand, through = Fraction(1), Fraction(0)
    for passes, leg in enumerate(legs, start=1):
        in_hand *= leg.catch.chance * leg.throw.chance if leg.throw else leg.catch.chance
        if threat := leg.interception:
            # A defender who goes for it and misses lets the receiver through, which ends the move well.
            goes = threat.reach.chance(Either.GETS_THERE)
            through += in_hand * goes * (1 - chance_of_interception(threat.attempt, threat.safe_throw))
            in_hand *= 1 - goes
        steps += tuple(_steps(rules, leg))
        spot = _spot(state, state.x - rules.pass_cost_metres * passes, leg.receiver.y)
        chain.append(Odds(Aim.REACHES_THE_RECEIVER, in_hand + through if through else in_hand, steps, spot))
    return chain


def _steps(rules: Edition, leg: Leg) -> list[Step]:
    steps = []
    if threat := leg.interception:
        steps += [Step(threat.reach, (leg.marker.id,)), _d6(leg.marker, threat.attempt)]
        if threat.safe_throw:
            steps.append(_d6(leg.passer, threat.safe_throw))
    if leg.throw:
        steps.append(_d6(leg.passer, leg.throw))
    if leg.style is PassStyle.HAIL_MARY:
        steps.append(Step(pass_plan.scatter(rules)))
    return [*steps, _d6(leg.receiver, leg.catch)]


def _d6(player: Athlete, test: D6Test) -> Step:
    return Step(test.contest, (player.id,), None, test.reroll)
