"""GOAL KICKING: a conversion, a penalty goal or a drop goal."""

from fractions import Fraction
from math import atan2, degrees

from msgspec import Struct

from rugby.engine.athlete import Athlete
from rugby.engine.calls import Kind
from rugby.engine.chance.contest import SCALE, Contest, either, graded
from rugby.engine.chance.names import Name
from rugby.engine.chance.quality import QUALITIES
from rugby.engine.chance.reasons import Cause, Reason, after_a_miss_pass, non_zero, rated
from rugby.engine.events import KickedAtGoal, LinedUp
from rugby.engine.outcomes import Formation, GoalAttempt, GoalOutcome, Quality
from rugby.engine.pitch.geometry import from_posts, nearest, place
from rugby.engine.plays.catch import catch
from rugby.engine.referee.passage import Passage, Play
from rugby.engine.rules import laws
from rugby.engine.rules.edition import Edition
from rugby.engine.selection import Job
from rugby.engine.state import State

_BEYOND_THE_POSTS = 5.0


class Shot(Struct, frozen=True):
    rules: Edition
    metres: float
    reasons: tuple[Reason, ...]
    quality: Contest[Quality]

    def reaches(self, quality: Quality) -> bool:
        return laws.LONG_KICK_METRES[quality] >= self.metres

    def aim(self, quality: Quality) -> Contest[GoalOutcome]:
        """For a good or a poor kick; an excellent one is always on target."""
        outcomes = (GoalOutcome.OVER, GoalOutcome.WIDE)
        return either(Name.ON_TARGET, outcomes, self.rules.on_target_percent[quality], *self.reasons)

    @property
    def chance(self) -> Fraction:
        chance = Fraction(0)
        for quality in filter(self.reaches, QUALITIES):
            chance += self.quality.chance(quality) * (
                1 if quality is Quality.EXCELLENT else self.aim(quality).chance(GoalOutcome.OVER)
            )
        return chance

    @property
    def estimate(self) -> float:
        """The chance again, for sums that must be quick."""
        over = 0
        for quality, weight in zip(QUALITIES, self.quality.weights, strict=True):
            if self.reaches(quality):
                over += weight * (SCALE if quality is Quality.EXCELLENT else self.aim(quality).weights[0])
        return over / (self.quality.total * SCALE)


def shot(rules: Edition, kicking: int, x: float, y: float, attempt: GoalAttempt, *helps: Reason) -> Shot:
    metres = from_posts(x, y)
    angle = degrees(atan2(abs(y - laws.MIDFIELD), laws.LENGTH - x))
    off_the_best = abs(metres - laws.EASIEST_GOAL_METRES)
    difficulty = non_zero(
        Reason(Cause.METRES_OUT, -round(off_the_best / rules.goal_metres_per_point), (round(metres),)),
        Reason(Cause.DEGREES_WIDE, -round(angle / rules.goal_degrees_per_point), (round(angle),)),
        Reason(Cause.DROP_GOAL, -rules.drop_goal_points * (attempt is GoalAttempt.DROP_GOAL)),
    )
    reasons = (rated(rules, "kicking", kicking), *difficulty, *helps)
    chances = rules.excellent_goal_kick_percent, rules.poor_goal_kick_percent
    return Shot(rules, metres, reasons, graded(Name.KICK_AT_GOAL, QUALITIES, *chances, *reasons))


def drop_goal(state: State, defence: Kind) -> Shot:
    rules, boot = state.rules, state.athlete(state.carrier).kicking
    helps = non_zero(
        *([after_a_miss_pass(rules, "kicking")] if state.missed_a_man else []),
        Reason(Cause.LINE_RUSHES_UP, rules.blitz_drop_goal_points * (defence is Kind.BLITZ)),
    )
    return shot(rules, boot, state.x, state.y, GoalAttempt.DROP_GOAL, *helps)


def conversion_spot(rules: Edition, y: float) -> tuple[float, float]:
    """In line with the try, and further back the wider it was, to open the angle."""
    return laws.LENGTH - laws.EASIEST_GOAL_METRES - abs(y - laws.MIDFIELD) * rules.conversion_depth_share, y


def conversion(passage: Passage) -> Play | None:
    state = passage.state
    state.release()
    for team, x in ((state.attack, laws.HALFWAY + 12), (state.defence, laws.LENGTH + 2)):
        for number, athlete in enumerate(team.playing(), start=-3):
            place(athlete, x, laws.MIDFIELD + number * 4)
    kicker = state.attack.doing(Job.KICKER)
    place(kicker, *conversion_spot(passage.rules, state.y))
    state.give_ball(kicker)
    passage.record(LinedUp(state.attacking, Formation.CONVERSION))
    return kick_at_goal(passage, kicker, GoalAttempt.CONVERSION)


def kick_at_goal(
    passage: Passage, kicker: Athlete, attempt: GoalAttempt, kick: Shot | None = None
) -> Play | None:
    """Without a `kick`, it is a place kick from where the ball is."""
    state, rules = passage.state, passage.rules
    kick = kick or shot(rules, kicker.kicking, state.x, state.y, attempt)
    quality = passage.roll(kick.quality)
    if not kick.reaches(quality):
        outcome = GoalOutcome.SHORT
    else:
        outcome = GoalOutcome.OVER if quality is Quality.EXCELLENT else passage.roll(kick.aim(quality))
    passage.settle(outcome is GoalOutcome.OVER)
    points = laws.GOAL_POINTS[attempt] if outcome is GoalOutcome.OVER else 0
    state.attack.points += points
    if outcome is GoalOutcome.SHORT:
        share = laws.LONG_KICK_METRES[quality] / kick.metres
        state.put_ball(state.x + (laws.LENGTH - state.x) * share, state.y + (laws.MIDFIELD - state.y) * share)
    else:
        astray = 0 if outcome is GoalOutcome.OVER else 7 if state.y > laws.MIDFIELD else -7
        state.put_ball(laws.LENGTH + _BEYOND_THE_POSTS, laws.MIDFIELD + astray)
    passage.record(
        KickedAtGoal(state.attacking, kicker.id, attempt, quality, round(kick.metres), outcome, points)
    )
    passage.spend(rules.seconds.at_goal(attempt))

    if points or attempt is GoalAttempt.CONVERSION:
        return Play.KICK_OFF
    state.release()
    fielder = nearest(state.defence.playing(), state.x, state.y)
    place(fielder, min(state.x, laws.LENGTH - rules.run_out_metres), state.y)
    return catch(passage, fielder, rules.broken_field_space)
