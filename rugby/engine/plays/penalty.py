"""PENALTY: a kick at goal, a scrum, a tap or a kick for touch."""

from rugby.engine.calls import Call, Kind
from rugby.engine.chance.contest import Contest, either, evenly
from rugby.engine.chance.names import Name
from rugby.engine.chance.quality import quality_test
from rugby.engine.events import Kicked, LinedUp, Tapped
from rugby.engine.outcomes import Either, Field, Formation, GoalAttempt, Landing, Quality
from rugby.engine.pitch import formation
from rugby.engine.pitch.geometry import FRONT, infield, mark, nearer_touchline, place, reach_into_touch
from rugby.engine.plays import goal_kicking, line_out, scrum
from rugby.engine.plays.catch import catch
from rugby.engine.referee.passage import Passage, Play
from rugby.engine.rules import laws
from rugby.engine.rules.edition import Edition
from rugby.engine.selection import Job
from rugby.engine.state import Moment, State


def await_penalty(passage: Passage) -> None:
    state = passage.state
    state.moment = Moment.PENALTY
    scrum_half = state.attack.set_piece()[1]
    place(scrum_half, *mark(state.x, state.y))
    state.give_ball(scrum_half)
    formation.order_by_position(state)
    formation.form_up(state, retired=True)
    passage.record(LinedUp(state.attacking, Formation.PENALTY))


def penalty(passage: Passage, call: Call) -> Play | None:
    """A scrum or a line-out is part of the penalty, so it is played even after time."""
    passage.spend(passage.rules.seconds.penalty)
    if call.kind is Kind.PENALTY_GOAL:
        return goal_kicking.kick_at_goal(
            passage, passage.state.attack.doing(Job.KICKER), GoalAttempt.PENALTY_GOAL
        )
    if call.kind is Kind.PENALTY_SCRUM:
        return scrum.scrum(passage)
    if call.kind is Kind.PENALTY_TAP:
        return _tap(passage)
    return _kick_for_touch(passage)


def touch_kick_test(state: State) -> Contest[Quality]:
    return quality_test(state.rules, Name.KICK, "kicking", state.attack.doing(Job.KICKER).kicking)


def length_of_kick(rules: Edition) -> Contest[str]:
    return evenly(Name.LENGTH_OF_KICK, -rules.kick_spread_metres, rules.kick_spread_metres)


def finding_touch(rules: Edition) -> Contest[Either]:
    """Only a poor kick takes this test."""
    outcomes = (Either.STAYS_IN, Either.IN_TOUCH)
    return either(Name.FINDING_TOUCH, outcomes, rules.poor_touch_kick_stays_in_percent)


def touch_kick_reach(state: State, quality: Quality, spread: int) -> float | None:
    return reach_into_touch(state.x, state.y, laws.LONG_KICK_METRES[quality] + spread)


def after_a_tap(rules: Edition, x: float) -> float:
    """The defence has to retire ten metres, though never behind its own line."""
    return x + min(rules.tap_metres, (laws.LENGTH - x) / 2)


def _tap(passage: Passage) -> Play | None:
    state = passage.state
    player = state.athlete(state.carrier)
    passage.settle(True)
    formation.carry(state, after_a_tap(passage.rules, state.x), state.y)
    passage.record(Tapped(state.attacking, player.id))
    return catch(passage, player, field=Field.SET)


def _kick_for_touch(passage: Passage) -> Play | None:
    state, rules = passage.state, passage.rules
    kicker, start, touchline = state.attack.doing(Job.KICKER), (state.x, state.y), nearer_touchline(state.y)
    quality = passage.roll(touch_kick_test(state))
    reach = touch_kick_reach(state, quality, int(passage.roll(length_of_kick(rules))))
    if quality is Quality.POOR and reach is not None and reach > laws.DEAD_BALL_LINE:
        outcome, x, y = Landing.DEAD, laws.DEAD_BALL_LINE, touchline
    elif reach is None or (quality is Quality.POOR and passage.wins(finding_touch(rules))):
        outcome, x, y = Landing.IN_PLAY, min(reach or state.x, FRONT), touchline + 5 * infield(touchline)
    else:
        outcome, x, y = Landing.IN_TOUCH, min(reach, laws.LENGTH - laws.FIVE_METRES), touchline
    passage.settle(outcome is Landing.IN_TOUCH)
    state.put_ball(x, y)
    passage.record(
        Kicked(state.attacking, kicker.id, Kind.PENALTY_TOUCH, quality, round(x - start[0]), outcome)
    )
    if outcome is Landing.IN_TOUCH:
        return line_out.line_out(passage)
    if outcome is Landing.IN_PLAY:
        return Play.LOOSE_BALL
    state.put_ball(*start)
    state.award_against(kicker)
    return Play.SCRUM
