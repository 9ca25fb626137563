"""TACKLE: the carrier offloads or sets up a ruck, unless one of the two knocks on."""

from functools import cache

from rugby.engine.athlete import Athlete
from rugby.engine.calls import Contact
from rugby.engine.chance.contest import SCALE, Contest, either, rated, shifted, versus
from rugby.engine.events import Tackled
from rugby.engine.moves import pass_plan
from rugby.engine.moves.in_goal import make_dead, score_try
from rugby.engine.moves.pass_plan import Leg
from rugby.engine.pitch.geometry import from_touch, nearer_touchline, nearest, place
from rugby.engine.plays.pass_ import offload
from rugby.engine.plays.ruck import ruck
from rugby.engine.referee.contact import whistle_goes
from rugby.engine.referee.passage import Passage, Play
from rugby.engine.rules import laws, tuning
from rugby.engine.squad import Skill


@cache
def ball_security_test(carrier_handling: int, tackler_handling: int) -> Contest:
    reasons = (
        rated("handling", carrier_handling, "carrier's"),
        rated("handling", tackler_handling, "tackler's"),
    )
    carrier = shifted(tuning.CARRIER_KNOCK_ON_PERCENT, -reasons[0][1])
    tackler = shifted(tuning.TACKLER_KNOCK_ON_PERCENT, -reasons[1][1])
    outcomes = ("held", "carrier knocks on", "tackler knocks on")
    return Contest("Ball in the tackle", outcomes, (SCALE - carrier - tackler, carrier, tackler), reasons)


@cache
def offload_choice(style: str, passing: int) -> Contest:
    percent = tuning.DUMP_OFF_PERCENT if style == "dump-off" else tuning.OFFLOAD_PERCENT
    return either("In contact", ("passes", "goes to ground"), percent, rated("passing", passing))


def tackle(passage: Passage, tackler: Athlete) -> Play | None:
    state = passage.state
    carrier = state.athlete(state.carrier)
    place(tackler, state.x + 1.2, state.y)
    # A Dump-Off is away as the tackle comes in, before anything can go wrong in it.
    has_skill = Skill.DUMP_OFF in carrier.player.skills and state.x < laws.LENGTH
    dump_off = _pass_on(passage, carrier, tackler, "dump-off") if has_skill else None
    leg = dump_off if dump_off and _chooses(passage, dump_off) else None
    outcome = "dump-off" if leg else _brought_down(passage, carrier, tackler)
    carrier.tied_in = tackler.tied_in = True
    passage.exert("tackle", carrier, tackler)
    passage.spend("tackle")
    passage.tell(Tackled(state.attacking, carrier.id, tackler.id, outcome))

    # The whistle can't take back a try.
    if outcome == "grounded":
        return score_try(passage, carrier)
    if whistle_goes(passage, "tackle", [carrier], [tackler]):
        return Play.PENALTY
    match outcome:
        case "held up":
            state.put_ball(state.x, state.y)
            return Play.SCRUM
        case "in own in-goal":
            return make_dead(passage, carrier, carried_back=True)
        case "in touch":
            state.put_ball(state.x, nearer_touchline(state.y))
            state.award_against(carrier)
            return Play.LINE_OUT
        case "carrier knocks on" | "tackler knocks on":
            state.award_against(carrier if outcome == "carrier knocks on" else tackler)
            return Play.SCRUM
    if dump_off is None:  # he has not had the choice yet
        leg = _pass_on(passage, carrier, tackler, "offload")
        leg = leg if leg and _chooses(passage, leg) else None
    return offload(passage, leg) if leg else ruck(passage)


def _brought_down(passage: Passage, carrier: Athlete, tackler: Athlete) -> str:
    state = passage.state
    if state.x >= laws.LENGTH:
        strength = versus("strength", carrier.strength, tackler.strength)
        return passage.roll(
            either("Over the line", ("grounded", "held up"), tuning.GROUNDING_PERCENT, strength)
        )
    if state.x <= 0:
        return "in own in-goal"
    if from_touch(state.y) <= tuning.NEAR_TOUCH_METRES:
        strength = versus("strength", tackler.strength, carrier.strength, "tackler's")
        if passage.wins(either("Touchline", ("in touch", "stays in"), tuning.INTO_TOUCH_PERCENT, strength)):
            return "in touch"
    return passage.roll(ball_security_test(carrier.handling, tackler.handling))


def _pass_on(passage: Passage, carrier: Athlete, tackler: Athlete, style: str) -> Leg | None:
    """The pass that is on to his nearest support, if his orders allow one."""
    state = passage.state
    if passage.orders[state.attacking].contact is Contact.GO_TO_GROUND:
        return None
    mate = nearest([mate for mate in state.attack.free() if mate is not carrier], state.x, state.y)
    return pass_plan.out_of_the_tackle(state, carrier, mate, tackler, style)


def _chooses(passage: Passage, leg: Leg) -> bool:
    if passage.orders[passage.state.attacking].contact is Contact.OFFLOAD:
        return True
    return leg.range in ("quick", "short") and passage.wins(offload_choice(leg.style, leg.passer.passing))
