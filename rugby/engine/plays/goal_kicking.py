"""GOAL KICKING: a conversion, a penalty goal or a drop goal."""

from fractions import Fraction
from math import atan2, degrees

from msgspec import Struct

from rugby.engine.athlete import Athlete
from rugby.engine.chance.contest import Contest, Reason, counting, either, graded, rated
from rugby.engine.chance.quality import ADVANTAGE, QUALITIES
from rugby.engine.events import KickedAtGoal, LinedUp, Quality
from rugby.engine.pitch.geometry import from_posts, nearest, place
from rugby.engine.plays.catch import catch
from rugby.engine.referee.passage import Passage, Play
from rugby.engine.rules import laws, tuning
from rugby.engine.selection import Job

_BEYOND_THE_POSTS = 5.0


class Shot(Struct, frozen=True):
    metres: float
    reasons: tuple[Reason, ...]
    quality: Contest

    def reaches(self, quality: str) -> bool:
        return laws.LONG_KICK_METRES[quality] >= self.metres

    def aim(self, quality: str) -> Contest:
        """For a good or a poor kick; an excellent one is always on target."""
        return either("On target", ("over", "wide"), tuning.ON_TARGET_PERCENT[quality], *self.reasons)

    @property
    def chance(self) -> Fraction:
        chance = Fraction(0)
        for quality in filter(self.reaches, QUALITIES):
            chance += self.quality.chance(quality) * (
                1 if quality == "excellent" else self.aim(quality).chance("over")
            )
        return chance


def shot(kicking: int, x: float, y: float, attempt: str, advantage: bool = False) -> Shot:
    metres = from_posts(x, y)
    angle = degrees(atan2(abs(y - laws.MIDFIELD), laws.LENGTH - x))
    difficulty = counting(
        (
            f"{round(metres)} m out",
            -round(abs(metres - laws.EASIEST_GOAL_METRES) / tuning.GOAL_METRES_PER_POINT),
        ),
        (f"{round(angle)}° wide", -round(angle / tuning.GOAL_DEGREES_PER_POINT)),
        ("drop goal", -tuning.DROP_GOAL_POINTS * (attempt == "drop goal")),
    )
    reasons = (rated("kicking", kicking), *difficulty, *([ADVANTAGE] if advantage else []))
    chances = tuning.EXCELLENT_GOAL_KICK_PERCENT, tuning.POOR_GOAL_KICK_PERCENT
    return Shot(metres, reasons, graded("Kick at goal", QUALITIES, *chances, *reasons))


def conversion_spot(y: float) -> tuple[float, float]:
    """In line with the try, and further back the wider it was, to open the angle."""
    return laws.LENGTH - laws.EASIEST_GOAL_METRES - abs(y - laws.MIDFIELD) * tuning.CONVERSION_DEPTH_SHARE, y


def conversion(passage: Passage) -> Play | None:
    state = passage.state
    state.release()
    for team, x in ((state.attack, laws.HALFWAY + 12), (state.defence, laws.LENGTH + 2)):
        for number, athlete in enumerate(team.playing(), start=-3):
            place(athlete, x, laws.MIDFIELD + number * 4)
    kicker = state.attack.doing(Job.KICKER)
    place(kicker, *conversion_spot(state.y))
    state.give_ball(kicker)
    passage.tell(LinedUp(state.attacking, "conversion"))
    return kick_at_goal(passage, kicker, "conversion")


def kick_at_goal(passage: Passage, kicker: Athlete, attempt: str) -> Play | None:
    state = passage.state
    kick = shot(kicker.kicking, state.x, state.y, attempt, attempt == "drop goal" and state.missed_a_man)
    quality = passage.roll(kick.quality)
    if not kick.reaches(quality):
        outcome = "short"
    else:
        outcome = "over" if quality == "excellent" else passage.roll(kick.aim(quality))
    passage.settle(outcome == "over")
    points = laws.GOAL_POINTS[attempt] if outcome == "over" else 0
    state.attack.points += points
    if outcome == "short":
        share = laws.LONG_KICK_METRES[quality] / kick.metres
        state.put_ball(state.x + (laws.LENGTH - state.x) * share, state.y + (laws.MIDFIELD - state.y) * share)
    else:
        astray = 0 if outcome == "over" else 7 if state.y > laws.MIDFIELD else -7
        state.put_ball(laws.LENGTH + _BEYOND_THE_POSTS, laws.MIDFIELD + astray)
    passage.tell(
        KickedAtGoal(
            state.attacking, kicker.id, attempt, Quality(quality), round(kick.metres), outcome, points
        )
    )
    passage.spend(attempt)

    if points or attempt == "conversion":
        return Play.KICK_OFF
    state.release()
    fielder = nearest(state.defence.playing(), state.x, state.y)
    place(fielder, min(state.x, laws.LENGTH - tuning.RUN_OUT_METRES), state.y)
    return catch(passage, fielder, tuning.BROKEN_FIELD_SPACE)
