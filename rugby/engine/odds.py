"""The exact chance that a call comes off, added up from the very contests that its play will roll."""

from enum import StrEnum, auto
from fractions import Fraction
from math import prod

from msgspec import Struct

from rugby.engine.athlete import Athlete
from rugby.engine.calls import KICKS, PASSES, RUNS, Call, Kind
from rugby.engine.chance.contest import SCALE, Contest
from rugby.engine.chance.pass_dice import D6Test, chance_of_interception
from rugby.engine.chance.quality import QUALITIES
from rugby.engine.moves import pass_plan
from rugby.engine.moves.duel import Duel, heading
from rugby.engine.moves.move_plan import plan_move
from rugby.engine.moves.pass_plan import Leg
from rugby.engine.moves.sweeper_plan import sweeper_plan
from rugby.engine.outcomes import Bounce, Either, GoalAttempt, Landing, Party, PassStyle, Quality
from rugby.engine.pitch.formation import defensive_line
from rugby.engine.pitch.geometry import LEFT, RIGHT, clamp, nearer_touchline, opposite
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
    spot: tuple[int, int]


_Calculation = tuple[Aim, Fraction, tuple[Step, ...]]


def call_odds(state: State, call: Call, reply: Call | None) -> Odds:
    return Odds(*_calculate(state, call, reply), spot_of(state, call))


def spot_of(state: State, call: Call) -> tuple[int, int]:
    """Where the ball is meant to go, as a `Picture` has it."""
    x, y = aimed_at(state, call)
    if state.attacking is Side.HOME:
        return round(x), round(y)
    return round(laws.LENGTH - x), round(laws.WIDTH - y)


def aimed_at(state: State, call: Call) -> tuple[float, float]:
    """Where the ball is meant to go, as the attack sees the pitch."""
    kind = call.kind
    if state.moment is Moment.LINE_BREAK:
        y = sweeper_plan(state, kind, Kind.EXPECT_SPACE)[1].y
        return state.x + laws.PAST_SWEEPER_METRES, clamp(y, LEFT, RIGHT)
    if state.rules.whole_moves and (kind in RUNS or kind in PASSES):
        plan = plan_move(state, call)
        return plan.run(Kind.HOLD).through_x, plan.y
    if kind in RUNS:
        y = heading(state.rules, state.y, opposite(defensive_line(state), state.y).y, kind)
        return state.x + laws.LINE_BREAK_METRES, clamp(y, LEFT, RIGHT)
    if kind in PASSES:
        hands = pass_plan.receivers_of(state, call)
        return state.x - state.rules.pass_cost_metres * len(hands), hands[-1].y
    if kind in (Kind.DROP_GOAL, Kind.PENALTY_GOAL):
        return laws.LENGTH, laws.MIDFIELD
    if kind is Kind.KICK_TOUCH:
        return kicking.in_touch(state, Quality.GOOD)[1], nearer_touchline(state.y)
    if kind in KICKS:
        return kicking.landing(state, kind, Quality.GOOD, Bounce.TRUE)[1:]
    if kind is Kind.PENALTY_TOUCH:
        x = penalty.touch_kick_reach(state, Quality.GOOD, 0) or state.x
        return min(x, laws.LENGTH - laws.FIVE_METRES), nearer_touchline(state.y)
    return (state.x, state.y) if state.moment is Moment.PENALTY else kick_off.landing(state, call)


def _calculate(state: State, call: Call, reply: Call | None) -> _Calculation:
    if reply is None:
        return _penalty(state, call.kind) if state.moment is Moment.PENALTY else _kick_off(state, call)
    if state.moment is Moment.LINE_BREAK:
        leg, at_the_sweeper = sweeper_plan(state, call.kind, reply.kind)
        return Aim.BEATS_THE_SWEEPER, *_passes_then_run(state, [leg] if leg else [], at_the_sweeper.duel)
    if call.kind in KICKS:
        return _kick(state, call.kind, reply.kind)
    legs = [] if call.kind in RUNS else pass_plan.plan(state, call, reply.kind)
    if state.rules.whole_moves:
        aim, duel = Aim.BREAKS_THE_LINE, plan_move(state, call).run(reply.kind).duel
    elif not legs:
        aim, duel = Aim.BREAKS_THE_LINE, run.against_marker(state, call.kind, reply.kind)
    else:
        aim, duel = Aim.IS_CAUGHT if call.kind is Kind.HAIL_MARY else Aim.REACHES_THE_RECEIVER, None
    return aim, *_passes_then_run(state, legs, duel)


def _kick_off(state: State, call: Call) -> _Calculation:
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
    return Aim.WINS_THE_JUMP, chance, tuple(steps)


def _penalty(state: State, kind: Kind) -> _Calculation:
    rules = state.rules
    if kind is Kind.PENALTY_TAP:
        return Aim.KEEPS_THE_BALL, Fraction(1), ()
    if kind is Kind.PENALTY_GOAL:
        boot = state.attack.doing(Job.KICKER).kicking
        return _goal(goal_kicking.shot(rules, boot, state.x, state.y, GoalAttempt.PENALTY_GOAL))
    if kind is Kind.PENALTY_TOUCH:
        return _touch(state)
    (pack, scrum_half), rival_pack = state.attack.set_piece(), state.defence.set_piece()[0]
    feed = scrum.feed_test(rules, scrum_half)
    pushes = {quality: scrum.push_test(rules, quality, pack, rival_pack) for quality in QUALITIES}
    chance = sum(
        (feed.chance(quality) * push.chance(Party.ATTACK) for quality, push in pushes.items()), Fraction(0)
    )
    steps = [Step(push, after=quality) for quality, push in pushes.items()]
    return Aim.WINS_THE_SCRUM, chance, (Step(feed, (scrum_half.id,)), *steps)


def _touch(state: State) -> _Calculation:
    rules = state.rules
    kick, lengths = penalty.touch_kick_test(state), penalty.length_of_kick(rules)
    finding_touch = penalty.finding_touch(rules)
    reaches = [penalty.touch_kick_reach(state, Quality.POOR, int(spread)) for spread in lengths.outcomes]
    in_reach = Fraction(
        sum(reach is not None and reach <= laws.DEAD_BALL_LINE for reach in reaches), lengths.total
    )
    chance = 1 - kick.chance(Quality.POOR) * (1 - in_reach * finding_touch.chance(Either.IN_TOUCH))
    steps = Step(kick), Step(finding_touch, after=Quality.POOR)
    return Aim.FINDS_TOUCH, chance, steps


def _goal(shot: goal_kicking.Shot) -> _Calculation:
    aims = [Step(shot.aim(quality), after=quality) for quality in QUALITIES[1:] if shot.reaches(quality)]
    return Aim.GOES_OVER, shot.chance, (Step(shot.quality), *aims)


def _kick(state: State, kind: Kind, defence: Kind) -> _Calculation:
    rules = state.rules
    if kind is Kind.DROP_GOAL:
        return _goal(goal_kicking.drop_goal(state, defence))
    kick = kicking.kick_test(state)
    if kind is Kind.KICK_TOUCH:
        staying_in = Step(kicking.staying_in(state), after=Quality.POOR)
        return Aim.FINDS_TOUCH, kicking.chance_of_touch(state), (Step(kick), staying_in)
    chasers, cover = state.attack.playing(), state.defence.playing()
    weights = dict(zip(kick.outcomes, kick.weights, strict=True))
    steps, won = [Step(kick), Step(kicking.BOUNCE)], 0
    for quality, bounce, spot in landings_in_play(state, kind):
        race = loose_ball.race(rules, chasers, cover, *spot)
        contest = race.contest(*kicking.chase_reasons(rules, kind, defence, quality))
        won += weights[quality] * contest.weights[0]  # Every bounce is as likely as another.
        if bounce is Bounce.TRUE:
            steps.append(Step(contest, after=quality))
    return Aim.IS_WON_BACK, Fraction(won, kick.total * kicking.BOUNCE.total * SCALE), tuple(steps)


def landings_in_play(state: State, kind: Kind) -> list[tuple[Quality, Bounce, tuple[float, float]]]:
    """Each way that a kick may come down to be raced for, and where."""
    in_play = Landing.IN_PLAY
    return [
        (quality, bounce, landing[1:])
        for quality in QUALITIES
        for bounce in kicking.BOUNCE.outcomes
        if (landing := kicking.landing(state, kind, quality, bounce))[0] is in_play
    ]


def _passes_then_run(state: State, legs: list[Leg], duel: Duel | None) -> tuple[Fraction, tuple[Step, ...]]:
    """The chance that every pass is caught, and that any run after them beats its defender."""
    steps = [step for leg in legs for step in _steps(state.rules, leg)]
    in_hand, through = Fraction(1), Fraction(0)
    for leg in legs:
        if leg.style is PassStyle.HAIL_MARY:
            in_hand *= pass_plan.chance_of_a_hail_mary(state, leg)
        else:
            in_hand *= leg.catch.chance * leg.throw.chance if leg.throw else leg.catch.chance
        if threat := leg.interception:
            # A defender who goes for it and misses lets the receiver through, which ends the move well.
            goes = threat.reach.chance(Either.GETS_THERE)
            through += in_hand * goes * (1 - chance_of_interception(threat.attempt, threat.safe_throw))
            in_hand *= 1 - goes
    if duel:
        in_hand *= 1 - prod(Fraction(test.weights[1], test.total) for test in duel.tests)
        steps += [Step(test, (duel.defender.id,)) for test in duel.tests]
    return in_hand + through, tuple(steps)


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
