"""KICKING: a long clearance, a short kick behind the line, a kick for touch, or a drop goal."""

from fractions import Fraction
from functools import cache

from rugby.engine.calls import Kind
from rugby.engine.chance.contest import Contest, either, weighted
from rugby.engine.chance.names import Name
from rugby.engine.chance.quality import quality_test
from rugby.engine.chance.reasons import Cause, Reason, non_zero
from rugby.engine.events import Kicked
from rugby.engine.moves.in_goal import make_dead
from rugby.engine.outcomes import Bounce, Either, GoalAttempt, Landing, Quality
from rugby.engine.pitch.geometry import FRONT, LEFT, RIGHT, clamp, infield, nearer_touchline, reach_into_touch
from rugby.engine.plays.goal_kicking import drop_goal, kick_at_goal
from rugby.engine.plays.loose_ball import loose_ball
from rugby.engine.referee.passage import Passage, Play
from rugby.engine.rules import laws
from rugby.engine.rules.edition import Edition
from rugby.engine.state import State

# (along, across) in units of the kick's spread and of its bounce.
_BOUNCES = {
    Bounce.TRUE: (0, 0),
    Bounce.HOLDS_UP: (-1, 0),
    Bounce.RUNS_ON: (1, 0),
    Bounce.LEFT: (0, -1),
    Bounce.RIGHT: (0, 1),
}
BOUNCE = weighted(Name.BOUNCE, dict.fromkeys(_BOUNCES, 1))
_COVER = {
    Kind.HOLD: Cause.LINE_TURNS,
    Kind.BLITZ: Cause.BEHIND_THE_BLITZ,
    Kind.DRIFT: Cause.LINE_DRIFTS,
    Kind.DROP_BACK: Cause.DROPPED_BACK,
}


def kick_test(state: State) -> Contest[Quality]:
    return quality_test(
        state.rules, Name.KICK, "kicking", state.athlete(state.carrier).kicking, state.missed_a_man
    )


def landing(state: State, kind: Kind, quality: Quality, bounce: Bounce) -> tuple[Landing, float, float]:
    """What becomes of a kick, and where."""
    rules = state.rules
    along, across = _BOUNCES[bounce]
    lengths = laws.LONG_KICK_METRES if kind is Kind.KICK_LONG else laws.SHORT_KICK_METRES
    x = state.x + lengths[quality] + along * rules.kick_spread_metres
    y = state.y + across * rules.bounce_metres[kind]
    if quality is not Quality.POOR:
        x = min(x, FRONT - 1)
        if x >= laws.LENGTH and rules.good_kicks_stay_in_the_in_goal:
            y = clamp(y, LEFT, RIGHT)
    over_the_line = max(-y, y - laws.WIDTH)
    if over_the_line >= 0:
        y = nearer_touchline(y)
        if over_the_line > rules.out_on_the_full_metres and state.x > laws.TWENTY_TWO:
            return Landing.OUT_ON_THE_FULL, state.x, y
        return (Landing.IN_TOUCH, x, y) if x < laws.LENGTH else (Landing.DEAD, min(x, laws.DEAD_BALL_LINE), y)
    return (Landing.IN_PLAY, x, y) if x < laws.DEAD_BALL_LINE else (Landing.DEAD, laws.DEAD_BALL_LINE, y)


@cache
def chase_reasons(rules: Edition, kind: Kind, defence: Kind, quality: Quality) -> tuple[Reason, ...]:
    return non_zero(
        Reason(_COVER[defence], rules.kick_chase_points[defence]),
        Reason(Cause.TIME_TO_GET_UNDER, -rules.long_kick_points * (kind is Kind.KICK_LONG)),
        Reason(Cause.KICK_QUALITY, rules.kick_placement_points[quality], (quality,)),
    )


def ends_the_period(state: State) -> bool:
    """Whether time will be up once a kick from here has gone out."""
    return state.seconds_left <= state.rules.seconds.kick


def staying_in(state: State) -> Contest[Either]:
    """Only a poor kick for touch takes this test. A kicker who wants no ground hardly ever misses."""
    rules = state.rules
    percent = (
        rules.last_kick_stays_in_percent if ends_the_period(state) else rules.poor_touch_kick_stays_in_percent
    )
    return either(Name.FINDING_TOUCH, (Either.STAYS_IN, Either.IN_TOUCH), percent)


def chance_of_touch(state: State) -> Fraction:
    return 1 - kick_test(state).chance(Quality.POOR) * staying_in(state).chance(Either.STAYS_IN)


def in_touch(state: State, quality: Quality) -> tuple[Landing, float]:
    """Where a kick for touch goes out. A poor one is out on the full, which gains only from the 22."""
    if quality is Quality.POOR and state.x > laws.TWENTY_TWO:
        return Landing.OUT_ON_THE_FULL, state.x
    reach = reach_into_touch(state.x, state.y, laws.LONG_KICK_METRES[quality]) or state.x
    return Landing.IN_TOUCH, max(min(reach, laws.LENGTH - laws.FIVE_METRES), state.x)


def kick(passage: Passage, kind: Kind, defence: Kind) -> Play | None:
    state, rules = passage.state, passage.rules
    kicker = state.athlete(state.carrier)
    state.release()
    if kind is Kind.DROP_GOAL:
        return kick_at_goal(passage, kicker, GoalAttempt.DROP_GOAL, drop_goal(state, defence))
    if kind is Kind.KICK_TOUCH:
        return _kick_for_touch(passage, defence)

    quality = passage.roll(kick_test(state))
    outcome, x, y = landing(state, kind, quality, passage.roll(BOUNCE))
    metres = round(x - state.x)
    state.put_ball(x, y)
    passage.spend(rules.seconds.kick)
    passage.record(Kicked(state.attacking, kicker.id, kind, quality, metres, outcome))
    if outcome is Landing.IN_PLAY:
        return loose_ball(passage, *chase_reasons(rules, kind, defence, quality), kicked=True)
    passage.settle(False)
    state.award_against(kicker)
    return make_dead(passage, None, carried_back=False) if outcome is Landing.DEAD else Play.LINE_OUT


def _kick_for_touch(passage: Passage, defence: Kind) -> Play | None:
    state, rules = passage.state, passage.rules
    kicker, y = state.athlete(state.carrier), nearer_touchline(state.y)
    quality = passage.roll(kick_test(state))
    if quality is Quality.POOR and passage.wins(staying_in(state)):
        reach = reach_into_touch(state.x, state.y, laws.LONG_KICK_METRES[quality]) or state.x
        outcome, x, y = Landing.IN_PLAY, min(reach, FRONT), y + laws.FIVE_METRES * infield(y)
    else:
        outcome, x = in_touch(state, quality)
    passage.settle(outcome is not Landing.IN_PLAY)
    metres = round(x - state.x)
    state.put_ball(x, y)
    passage.spend(rules.seconds.kick)
    passage.record(Kicked(state.attacking, kicker.id, Kind.KICK_TOUCH, quality, metres, outcome))
    if outcome is Landing.IN_PLAY:
        return loose_ball(passage, *chase_reasons(rules, Kind.KICK_LONG, defence, quality))
    state.award_against(kicker)
    return Play.LINE_OUT
