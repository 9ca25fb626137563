"""A pass worked out before any die is rolled. The play rolls the plan, and the odds add it up."""

from fractions import Fraction
from functools import cache
from math import hypot

from msgspec import Struct
from msgspec.structs import replace

from rugby.engine.athlete import Athlete
from rugby.engine.calls import Call, Kind
from rugby.engine.chance import pass_dice
from rugby.engine.chance.contest import SCALE, Contest, either, evenly
from rugby.engine.chance.names import Name
from rugby.engine.chance.pass_dice import D6Test
from rugby.engine.chance.reasons import versus
from rugby.engine.outcomes import Either, PassStyle, Range
from rugby.engine.pitch.formation import attacking_line, defensive_line
from rugby.engine.pitch.geometry import clamp, opposite
from rugby.engine.rules import laws
from rugby.engine.rules.edition import Edition
from rugby.engine.rules.units import SLOWEST_PASS
from rugby.engine.squad import Skill
from rugby.engine.state import State

_STYLES = {
    Kind.PASS: PassStyle.PASS,
    Kind.MISS_PASS: PassStyle.MISS_PASS,
    Kind.HAIL_MARY: PassStyle.HAIL_MARY,
}
# In these the receiver comes to the passer, and nothing is thrown.
HAND_OFFS = (PassStyle.POP, PassStyle.SWITCH)


class Interception(Struct, frozen=True):
    reach: Contest[Either]  # whether his pace gets him there
    attempt: D6Test
    safe_throw: D6Test | None

    @property
    def takes_it(self) -> float:
        """Once there."""
        return self.attempt.estimate * (1 - self.safe_throw.estimate if self.safe_throw else 1)


class Leg(Struct, frozen=True):
    """The ball's way from one man to the next."""

    style: PassStyle
    passer: Athlete
    receiver: Athlete
    range: Range
    throw: D6Test | None  # a pop has none
    catch: D6Test
    marker: Athlete  # the defender opposite the receiver
    pressed: bool = False  # the marker has the receiver in his tackle zone
    interception: Interception | None = None
    slide: float = 0.0  # how far across the line has moved since the call
    space: float = 0.0  # what that leaves the receiver
    seconds: float = 0.0  # since the call


class Flight(Struct, frozen=True, gc=False):
    """How one or more passes may end. What is left over is a pass that goes to ground."""

    arrives: float  # in the receiver's hands, with the defence still in front
    through: float = 0.0  # a defender goes for it and misses, which breaks the line at once
    intercepted: float = 0.0


def scatter(rules: Edition) -> Contest[str]:
    """How far to one side of its receiver an inaccurate pass comes down."""
    return evenly(Name.METRES_ASTRAY, -rules.scatter_metres, rules.scatter_metres)


def flight(passer: Athlete, receiver: Athlete) -> float:
    """The length of a pass, which goes back at least a few metres for the receiver to run on to."""
    return hypot(receiver.y - passer.y, laws.PASS_BACK_METRES[0])


def plan(state: State, call: Call, defence: Kind) -> list[Leg]:
    return legs_to(state, call.kind, receivers_of(state, call), defence, defensive_line(state, defence))


def receivers_of(state: State, call: Call) -> list[Athlete]:
    """Everyone whose hands the ball goes through, the target last."""
    target = state.athlete(call.target)
    if call.kind not in (Kind.PASS, Kind.SWITCH):
        return [target]
    side = attacking_line(state)[target.y >= state.y]
    return side[: side.index(target) + 1]


def switch_runner(side: list[Athlete]) -> Athlete:
    """The ball goes out to the first player on that side, and the second cuts back. One alone does too."""
    return side[:2][-1]


def legs_to(
    state: State, kind: Kind, receivers: list[Athlete], defence: Kind, line: list[Athlete]
) -> list[Leg]:
    carrier = state.athlete(state.carrier)
    if kind is Kind.POP:
        return [hand_off(state, PassStyle.POP, carrier, receivers[0], defence, line)]
    if kind is not Kind.SWITCH:
        return legs_along_the_line(state, kind, receivers, defence, line)
    if len(receivers) == 1:
        return [hand_off(state, PassStyle.SWITCH, carrier, receivers[0], defence, line)]
    # A blitz that meets a switch goes for the runner, so nobody tries to intercept the first pass.
    (out,) = legs_along_the_line(state, Kind.PASS, receivers[:1], defence, line)
    return [
        replace(out, interception=None),
        hand_off(state, PassStyle.SWITCH, out.receiver, receivers[1], defence, line),
    ]


def legs_along_the_line(
    state: State, kind: Kind, receivers: list[Athlete], defence: Kind, line: list[Athlete]
) -> list[Leg]:
    """The ball goes to each receiver in turn, while the line slides after it."""
    rules = state.rules
    style, blitz, speed = _STYLES[kind], defence is Kind.BLITZ, rules.slide_speed[defence]
    lofted = kind is Kind.HAIL_MARY
    passer = state.athlete(state.carrier)
    passer_pressed = blitz and _within_reach(rules, opposite(line, passer.y), passer)
    advantage = state.missed_a_man
    seconds = _look_up_seconds(rules, passer.passing)
    legs = []
    for receiver in receivers:
        metres = flight(passer, receiver)
        seconds += rules.hands_seconds + metres / _ball_speed(rules, passer.passing)
        marker = opposite(line, receiver.y)
        gap = receiver.y - marker.y
        slide = clamp(gap, -speed * seconds, speed * seconds)
        pressed = blitz and _within_reach(rules, marker, receiver)
        skills = passer.player.skills
        if lofted:
            range_, throw = Range.UNMEASURED, pass_dice.hail_mary_test(skills)
        else:
            range_ = pass_dice.range_of(rules, metres) or Range.UNMEASURED
            throw = pass_dice.throw_test(passer.passing, skills, range_, passer_pressed, style, advantage)
        catch = pass_dice.catch_test(receiver.handling, receiver.player.skills, pressed, not lofted)
        threat = _interception(state, passer, receiver, marker, style) if pressed and not lofted else None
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
                seconds,
            )
        )
        # After one pass the ball is past the blitz, and any advantage is spent.
        passer, blitz, passer_pressed, advantage = receiver, False, False, False
    return legs


def hand_off(
    state: State, style: PassStyle, passer: Athlete, receiver: Athlete, defence: Kind, line: list[Athlete]
) -> Leg:
    """The receiver comes to the passer, and so meets the same marker, who has had time to close."""
    rules = state.rules
    marker = opposite(line, passer.y)
    gap = passer.y - marker.y
    seconds = _look_up_seconds(rules, passer.passing) + rules.hands_seconds
    closed = rules.slide_speed[defence] * seconds
    slide = clamp(gap, -closed, closed)
    # After one pass the ball is past the blitz.
    pressed = defence is Kind.BLITZ and passer.id == state.carrier and _within_reach(rules, marker, passer)
    catch = pass_dice.catch_test(receiver.handling, receiver.player.skills, pressed)
    return Leg(
        style,
        passer,
        receiver,
        Range.UNMEASURED,
        None,
        catch,
        marker,
        pressed,
        None,
        slide,
        abs(gap - slide),
        seconds,
    )


def slide(rules: Edition, leg: Leg, defence: Kind) -> float:
    """How far across another defence than the leg's own would have moved by its end."""
    reach = rules.slide_speed[defence] * leg.seconds
    return clamp((leg.passer if leg.style in HAND_OFFS else leg.receiver).y - leg.marker.y, -reach, reach)


def out_of_the_tackle(
    state: State, carrier: Athlete, mate: Athlete, tackler: Athlete, style: PassStyle
) -> Leg | None:
    """An offload or a Dump-Off; None if the mate is out of range. The tackler is always a tackle zone."""
    rules = state.rules
    metres = hypot(mate.y - carrier.y, max(carrier.x - mate.x, laws.PASS_BACK_METRES[0]))
    range_ = pass_dice.range_of(rules, metres)
    if range_ is None or (style is PassStyle.DUMP_OFF and range_ is not Range.QUICK):
        return None
    others = state.defence.free_but(tackler.id)
    zones = 1 + zones_at(rules, others, carrier.x, carrier.y)
    throw = pass_dice.throw_test(carrier.passing, carrier.player.skills, range_, zones, style)
    on_the_mate = zones_at(rules, others, mate.x, mate.y)
    catch = pass_dice.catch_test(mate.handling, mate.player.skills, on_the_mate)
    return Leg(style, carrier, mate, range_, throw, catch, opposite(others, mate.y), on_the_mate > 0)


def past_the_sweeper(state: State, mate: Athlete, covered: bool) -> Leg:
    """A draw and pass. A Sweeper who has `covered` it is a tackle zone on the receiver."""
    runner, style = state.athlete(state.carrier), PassStyle.DRAW_AND_PASS
    range_ = pass_dice.range_of(state.rules, flight(runner, mate)) or Range.BOMB
    throw = pass_dice.throw_test(runner.passing, runner.player.skills, range_)
    catch = pass_dice.catch_test(mate.handling, mate.player.skills, covered)
    return Leg(style, runner, mate, range_, throw, catch, state.athlete(state.sweeper), covered)


def zones_at(rules: Edition, opponents: list[Athlete], x: float, y: float) -> int:
    return sum([hypot(other.x - x, other.y - y) <= rules.tackle_zone_metres for other in opponents])


def scramble(
    rules: Edition, leg: Leg, mates: list[Athlete], astray: int
) -> tuple[Athlete, bool, D6Test] | None:
    """Who may catch a ball that far to one side of the receiver, whether he must dive, and his test."""
    y = leg.receiver.y + astray
    if not 0 < y < laws.WIDTH:
        return None
    catcher = opposite(mates, y)
    diving = abs(catcher.y - y) > rules.on_a_player_metres
    if diving:
        if abs(catcher.y - y) > rules.diving_metres:
            return None
        near = [mate for mate in mates if abs(mate.y - y) <= rules.diving_metres]
        if leg.pressed and leg.receiver in near:
            near.append(leg.marker)
        divers = [athlete for athlete in near if Skill.DIVING_CATCH in athlete.player.skills]
        if len(divers) != 1:  # two at one ball cancel out
            return None
        catcher = divers[0]
    zones = leg.pressed and (catcher is leg.receiver or catcher is leg.marker)
    return catcher, diving, pass_dice.catch_test(catcher.handling, catcher.player.skills, zones, False)


def scrambles(state: State, leg: Leg) -> list[tuple[Athlete, bool, D6Test] | None]:
    """`scramble` for each place where an inaccurate pass may come down. All are equally likely."""
    mates = state.attack.free_but(leg.passer.id)
    rules = state.rules
    return [scramble(rules, leg, mates, int(astray)) for astray in scatter(rules).outcomes]


def hail_mary_catches(state: State, leg: Leg) -> list[D6Test | None]:
    """For each place where it may come down, the catch that would complete it, if anyone is there.

    It is complete in the hands of any team-mate or, where the receiver's run is part of the move, only of
    the receiver.
    """

    def completes(catcher: Athlete) -> bool:
        return catcher is leg.receiver if state.rules.whole_moves else catcher is not leg.marker

    return [one[2] if one and completes(one[0]) else None for one in scrambles(state, leg)]


def chance_of_a_hail_mary(state: State, leg: Leg) -> Fraction:
    catches = hail_mary_catches(state, leg)
    caught = sum((test.chance for test in catches if test), Fraction(0)) / len(catches)
    return (leg.throw.chance if leg.throw else 1) * caught


def chances_along(state: State, legs: list[Leg]) -> list[Flight]:
    """How the pass ends if it goes no further than the first leg, than the second, and so on."""
    flights, arrives, through, intercepted = [], 1.0, 0.0, 0.0
    for leg in legs:
        sticks = leg.throw.estimate if leg.throw else 1.0
        if leg.style is PassStyle.HAIL_MARY:
            catches = hail_mary_catches(state, leg)
            sticks = sticks * sum([test.estimate for test in catches if test]) / len(catches)
        else:
            sticks *= leg.catch.estimate
        if threat := leg.interception:
            goes, takes_it = threat.reach.weights[0] / SCALE, threat.takes_it
            intercepted += arrives * goes * takes_it
            through += arrives * goes * (1 - takes_it) * sticks
            arrives *= 1 - goes
        arrives *= sticks
        flights.append(Flight(arrives, through, intercepted))
    return flights


def _look_up_seconds(rules: Edition, passing: int) -> float:
    seconds = rules.look_up_seconds - (passing - rules.ordinary_attribute) * rules.look_up_seconds_per_point
    return seconds if seconds > 0 else 0.0


def _ball_speed(rules: Edition, passing: int) -> float:
    speed = rules.ball_speed + (passing - rules.ordinary_attribute) * rules.ball_speed_per_point
    return speed if speed > SLOWEST_PASS else SLOWEST_PASS


def _within_reach(rules: Edition, defender: Athlete, attacker: Athlete) -> bool:
    return abs(defender.y - attacker.y) <= rules.blitz_reach_metres


def _interception(
    state: State, passer: Athlete, receiver: Athlete, marker: Athlete, style: PassStyle
) -> Interception:
    rules = state.rules
    short = rules.interception_point_metres
    y = receiver.y + (short if passer.y > receiver.y else -short)
    zones = sum([abs(mate.y - y) <= rules.tackle_zone_metres for mate in state.attack.free()])
    return Interception(
        _reach(rules, marker.pace, receiver.pace),
        pass_dice.interception_test(
            marker.handling, marker.player.skills, zones, style is PassStyle.MISS_PASS
        ),
        pass_dice.safe_throw_test(passer.passing, passer.player.skills),
    )


@cache
def _reach(rules: Edition, defender_pace: int, receiver_pace: int) -> Contest[Either]:
    pace = versus(rules, "pace", defender_pace, receiver_pace)
    return either(
        Name.SHOOTING_OUT, (Either.GETS_THERE, Either.TOO_LATE), rules.interception_attempt_percent, pace
    )
