"""A pass worked out before any die is rolled. The play rolls the plan, and the odds add it up."""

from functools import cache
from math import hypot

from msgspec import Struct

from rugby.engine.athlete import Athlete
from rugby.engine.calls import Call, Kind
from rugby.engine.chance import d6
from rugby.engine.chance.contest import Contest, either, evenly, versus
from rugby.engine.chance.d6 import D6Test
from rugby.engine.pitch.formation import attacking_line, defensive_line
from rugby.engine.pitch.geometry import clamp, opposite
from rugby.engine.rules import laws, tuning
from rugby.engine.squad import Skill
from rugby.engine.state import State

SCATTER = evenly("Metres astray", -tuning.SCATTER_METRES, tuning.SCATTER_METRES)


class Interception(Struct, frozen=True):
    reach: Contest  # whether his pace gets him there
    attempt: D6Test
    safe_throw: D6Test | None


class Leg(Struct, frozen=True):
    """The ball's way from one man to the next."""

    style: str
    passer: Athlete
    receiver: Athlete
    range: str
    throw: D6Test | None  # a pop has none
    catch: D6Test
    marker: Athlete  # the defender opposite the receiver
    pressed: bool = False  # the marker has the receiver in his tackle zone
    interception: Interception | None = None
    slide: float = 0.0  # how far across the line has moved since the call
    space: float = 0.0  # what that leaves the receiver


def flight(passer: Athlete, receiver: Athlete) -> float:
    """The length of a pass, which goes back at least a few metres for the receiver to run on to."""
    return hypot(receiver.y - passer.y, laws.PASS_BACK_METRES[0])


def plan(state: State, call: Call, defence: Kind) -> list[Leg]:
    line = defensive_line(state, defence)
    target = state.athlete(call.target)
    if call.kind is Kind.POP:
        return [pop(state, target, defence, line)]
    return along(state, call.kind, receivers_of(state, call), defence, line)


def receivers_of(state: State, call: Call) -> list[Athlete]:
    """Everyone whose hands the ball goes through, the target last."""
    target = state.athlete(call.target)
    if call.kind is not Kind.PASS:
        return [target]
    side = attacking_line(state)[target.y >= state.y]
    return side[: side.index(target) + 1]


def along(
    state: State, kind: Kind, receivers: list[Athlete], defence: Kind, line: list[Athlete]
) -> list[Leg]:
    """The ball goes to each receiver in turn, while the line slides after it."""
    style, blitz, speed = kind.value, defence is Kind.BLITZ, tuning.SLIDE_SPEED[defence]
    lofted, missed = kind is Kind.HAIL_MARY, kind is Kind.MISS_PASS
    passer = state.athlete(state.carrier)
    passer_pressed = blitz and _within_reach(opposite(line, passer.y), passer)
    advantage = state.missed_a_man
    seconds = tuning.LOOK_UP_SECONDS
    legs = []
    for receiver in receivers:
        metres = flight(passer, receiver)
        seconds += tuning.HANDS_SECONDS + metres / _ball_speed(passer.passing)
        marker = opposite(line, receiver.y)
        gap = receiver.y - marker.y
        slide = clamp(gap, -speed * seconds, speed * seconds)
        pressed = blitz and _within_reach(marker, receiver)
        skills = passer.player.skills
        if lofted:
            range_, throw = "", d6.hail_mary_test(skills)
        else:
            range_ = d6.range_of(metres) or ""
            disadvantage = style if missed else ""
            throw = d6.throw_test(passer.passing, skills, range_, passer_pressed, disadvantage, advantage)
        catch = d6.catch_test(receiver.handling, receiver.player.skills, pressed, not lofted)
        threat = _interception(state, passer, receiver, marker, missed) if pressed and not lofted else None
        legs.append(
            Leg(
                style,
                passer,
                receiver,
                range_,
                throw,
                catch,
                marker,
                pressed,
                threat,
                slide,
                abs(gap - slide),
            )
        )
        # After one pass the ball is past the blitz, and any advantage is spent.
        passer, blitz, passer_pressed, advantage = receiver, False, False, False
    return legs


def pop(state: State, receiver: Athlete, defence: Kind, line: list[Athlete]) -> Leg:
    """The receiver comes to the carrier, so he meets the same marker, who has had time to close."""
    passer = state.athlete(state.carrier)
    marker = opposite(line, passer.y)
    gap = passer.y - marker.y
    closed = tuning.SLIDE_SPEED[defence] * (tuning.LOOK_UP_SECONDS + tuning.HANDS_SECONDS)
    slide = clamp(gap, -closed, closed)
    pressed = defence is Kind.BLITZ and _within_reach(marker, passer)
    catch = d6.catch_test(receiver.handling, receiver.player.skills, pressed)
    return Leg("pop", passer, receiver, "", None, catch, marker, pressed, None, slide, abs(gap - slide))


def out_of_the_tackle(
    state: State, carrier: Athlete, mate: Athlete, tackler: Athlete, style: str
) -> Leg | None:
    """An offload or a Dump-Off; None if the mate is out of range. The tackler is always a tackle zone."""
    range_ = d6.range_of(hypot(mate.y - carrier.y, max(carrier.x - mate.x, laws.PASS_BACK_METRES[0])))
    if range_ is None or (style == "dump-off" and range_ != "quick"):
        return None
    others = [defender for defender in state.defence.free() if defender is not tackler]
    zones = 1 + zones_at(others, carrier.x, carrier.y)
    disadvantage = style if style == "offload" else ""
    throw = d6.throw_test(carrier.passing, carrier.player.skills, range_, zones, disadvantage)
    on_the_mate = zones_at(others, mate.x, mate.y)
    catch = d6.catch_test(mate.handling, mate.player.skills, on_the_mate)
    return Leg(style, carrier, mate, range_, throw, catch, opposite(others, mate.y), on_the_mate > 0)


def zones_at(opponents: list[Athlete], x: float, y: float) -> int:
    return sum(hypot(other.x - x, other.y - y) <= tuning.TACKLE_ZONE_METRES for other in opponents)


def scramble(leg: Leg, mates: list[Athlete], astray: int) -> tuple[Athlete, bool, D6Test] | None:
    """Who may catch a ball that far to one side of the receiver, whether he must dive, and his test."""
    y = leg.receiver.y + astray
    if not 0 < y < laws.WIDTH:
        return None
    catcher = opposite(mates, y)
    diving = abs(catcher.y - y) > tuning.ON_A_PLAYER_METRES
    if diving:
        near = [mate for mate in mates if abs(mate.y - y) <= tuning.DIVING_METRES]
        if leg.pressed and leg.receiver in near:
            near.append(leg.marker)
        divers = [athlete for athlete in near if Skill.DIVING_CATCH in athlete.player.skills]
        if len(divers) != 1:  # two at one ball cancel out
            return None
        catcher = divers[0]
    zones = leg.pressed and (catcher is leg.receiver or catcher is leg.marker)
    return catcher, diving, d6.catch_test(catcher.handling, catcher.player.skills, zones, False)


def _ball_speed(passing_: int) -> float:
    return tuning.BALL_SPEED + (passing_ - tuning.ORDINARY_ATTRIBUTE) * tuning.BALL_SPEED_PER_POINT


def _within_reach(defender: Athlete, attacker: Athlete) -> bool:
    return abs(defender.y - attacker.y) <= tuning.BLITZ_REACH_METRES


def _interception(
    state: State, passer: Athlete, receiver: Athlete, marker: Athlete, missed: bool
) -> Interception:
    short_of_him = tuning.INTERCEPTION_POINT_METRES
    y = receiver.y + (short_of_him if passer.y > receiver.y else -short_of_him)
    zones = sum([abs(mate.y - y) <= tuning.TACKLE_ZONE_METRES for mate in state.attack.free()])
    return Interception(
        _reach(marker.pace, receiver.pace),
        d6.interception_test(marker.handling, marker.player.skills, zones, missed),
        d6.safe_throw_test(passer.passing, passer.player.skills),
    )


@cache
def _reach(defender_pace: int, receiver_pace: int) -> Contest:
    pace = versus("pace", defender_pace, receiver_pace)
    return either(
        "Shooting out of the line", ("gets there", "too late"), tuning.INTERCEPTION_ATTEMPT_PERCENT, pace
    )
