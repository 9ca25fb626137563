"""TACKLE: the carrier offloads or sets up a ruck, unless one of the two knocks on."""

from collections.abc import Callable
from functools import cache, partial

from rugby.engine.athlete import Athlete
from rugby.engine.calls import Contact
from rugby.engine.chance import pass_dice
from rugby.engine.chance.contest import SCALE, Contest, either, shifted, with_the_rest
from rugby.engine.chance.names import Name
from rugby.engine.chance.reasons import Cause, Reason, rated, versus, worth_of
from rugby.engine.events import Tackled
from rugby.engine.moves import pass_plan
from rugby.engine.moves.in_goal import make_dead, score_try
from rugby.engine.moves.pass_plan import Leg
from rugby.engine.outcomes import Either, Offence, PassStyle, TackleOutcome
from rugby.engine.pitch.geometry import from_touch, nearer_touchline, nearest, place
from rugby.engine.plays.pass_ import offload
from rugby.engine.plays.ruck import ruck
from rugby.engine.referee.contact import check_for_injury, whistle_goes
from rugby.engine.referee.passage import Passage, Play
from rugby.engine.rules import laws
from rugby.engine.rules.edition import Edition
from rugby.engine.squad import Skill


@cache
def ball_security_test(rules: Edition, carriers: int, tacklers: int) -> Contest[TackleOutcome]:
    """Whether either knocks on, by the handling of each."""
    reasons = (
        Reason(Cause.CARRIERS_HANDLING, rated(rules, "handling", carriers).worth, (carriers,)),
        Reason(Cause.TACKLERS_HANDLING, rated(rules, "handling", tacklers).worth, (tacklers,)),
    )
    carrier = shifted(rules.carrier_knock_on_percent, -reasons[0].worth)
    tackler = shifted(rules.tackler_knock_on_percent, -reasons[1].worth)
    outcomes = (TackleOutcome.HELD, TackleOutcome.CARRIER_KNOCKS_ON, TackleOutcome.TACKLER_KNOCKS_ON)
    return Contest(Name.BALL_IN_THE_TACKLE, outcomes, with_the_rest(carrier, tackler), reasons)


@cache
def offload_choice(rules: Edition, style: PassStyle, passing: int) -> Contest[Either]:
    percent = rules.dump_off_percent if style is PassStyle.DUMP_OFF else rules.offload_percent
    outcomes = (Either.PASSES, Either.GOES_TO_GROUND)
    return either(Name.IN_CONTACT, outcomes, percent, rated(rules, "passing", passing))


def grounding_test(rules: Edition, carrier: Athlete, tackler: Athlete) -> Contest[TackleOutcome]:
    strength = versus(rules, "strength", carrier.strength, tackler.strength)
    outcomes = (TackleOutcome.GROUNDED, TackleOutcome.HELD_UP)
    return either(Name.OVER_THE_LINE, outcomes, rules.grounding_percent, strength)


def touchline_test(rules: Edition, carrier: Athlete, tackler: Athlete) -> Contest[Either]:
    worth = worth_of(rules, "strength", tackler.strength - carrier.strength)
    strength = Reason(Cause.TACKLERS_STRENGTH, worth, (tackler.strength, carrier.strength))
    return either(Name.TOUCHLINE, (Either.IN_TOUCH, Either.STAYS_IN), rules.into_touch_percent, strength)


def chance_of_losing_it(rules: Edition, carrier: Athlete, tackler: Athlete, x: float, y: float) -> float:
    """That a carrier who is brought down there knocks on, or is put into touch or behind their own line."""
    if not 0 < x < laws.LENGTH:
        return float(x <= 0)
    knocks_on = ball_security_test(rules, carrier.handling, tackler.handling).weights[1] / SCALE
    if from_touch(y) > rules.near_touch_metres:
        return knocks_on
    in_touch = touchline_test(rules, carrier, tackler).weights[0] / SCALE
    return in_touch + (1 - in_touch) * knocks_on


def tackle(passage: Passage, tackler: Athlete, smothered: bool = False) -> Play | None:
    """A carrier who is `smothered` can offload only by a Dump-Off, and has little support in the ruck."""
    state, rules = passage.state, passage.rules
    carrier = state.athlete(state.carrier)
    place(tackler, state.x + 1.2, state.y)
    # A Dump-Off is away as the tackle comes in, before anything can go wrong in it.
    has_skill = Skill.DUMP_OFF in carrier.player.skills and state.x < laws.LENGTH
    dump_off = _pass_on(passage, carrier, tackler, PassStyle.DUMP_OFF) if has_skill else None
    leg = dump_off if dump_off and _chooses(passage, dump_off) else None
    outcome = TackleOutcome.DUMP_OFF if leg else _brought_down(passage, carrier, tackler)
    carrier.tied_in = tackler.tied_in = True
    passage.exert(rules.effort.tackle, carrier, tackler)
    passage.spend(rules.seconds.tackle)
    passage.record(Tackled(state.attacking, carrier.id, tackler.id, outcome, smothered))

    # There is no test for a penalty once the ball is grounded.
    if outcome is TackleOutcome.GROUNDED:
        play = score_try(passage, carrier)
        if rules.injuries_in_scoring:
            check_for_injury(passage, [carrier, tackler])
            passage.attach_rolls()
        return play

    # A Dump-Off that was turned down was the carrier's choice already.
    may_offload = outcome is TackleOutcome.HELD and dump_off is None and not smothered
    choose = partial(_offload, passage, carrier, tackler) if may_offload else lambda: leg
    whistle = partial(whistle_goes, passage, Offence.TACKLE, [carrier], [tackler])
    penalty, leg = (_choice_then_whistle if rules.chooses_before_the_whistle else _whistle_then_choice)(
        choose, whistle
    )
    if penalty:
        return Play.PENALTY
    match outcome:
        case TackleOutcome.HELD_UP:
            state.put_ball(state.x, state.y)
            return Play.SCRUM
        case TackleOutcome.IN_OWN_IN_GOAL:
            return make_dead(passage, carrier, carried_back=True)
        case TackleOutcome.IN_TOUCH:
            state.put_ball(state.x, nearer_touchline(state.y))
            state.award_against(carrier)
            return Play.LINE_OUT
        case TackleOutcome.CARRIER_KNOCKS_ON | TackleOutcome.TACKLER_KNOCKS_ON:
            state.award_against(carrier if outcome is TackleOutcome.CARRIER_KNOCKS_ON else tackler)
            return Play.SCRUM
    return offload(passage, leg) if leg else ruck(passage, smothered)


def _choice_then_whistle(
    choose: Callable[[], Leg | None], whistle: Callable[[], bool]
) -> tuple[bool, Leg | None]:
    """The order of the TACKLE row: the carrier offloads or not, and then comes the test for a penalty."""
    leg = choose()
    return whistle(), leg


def _whistle_then_choice(
    choose: Callable[[], Leg | None], whistle: Callable[[], bool]
) -> tuple[bool, Leg | None]:
    """The first edition's order."""
    return (True, None) if whistle() else (False, choose())


def _brought_down(passage: Passage, carrier: Athlete, tackler: Athlete) -> TackleOutcome:
    state, rules = passage.state, passage.rules
    if state.x >= laws.LENGTH:
        return passage.roll(grounding_test(rules, carrier, tackler))
    if state.x <= 0:
        return TackleOutcome.IN_OWN_IN_GOAL
    if from_touch(state.y) <= rules.near_touch_metres and passage.wins(
        touchline_test(rules, carrier, tackler)
    ):
        return TackleOutcome.IN_TOUCH
    return passage.roll(ball_security_test(rules, carrier.handling, tackler.handling))


def _offload(passage: Passage, carrier: Athlete, tackler: Athlete) -> Leg | None:
    leg = _pass_on(passage, carrier, tackler, PassStyle.OFFLOAD)
    return leg if leg and _chooses(passage, leg) else None


def _pass_on(passage: Passage, carrier: Athlete, tackler: Athlete, style: PassStyle) -> Leg | None:
    """The pass that is on to his nearest support, if his orders allow one."""
    state = passage.state
    if passage.orders[state.attacking].contact is Contact.GO_TO_GROUND:
        return None
    mate = nearest(state.attack.free_but(carrier.id), state.x, state.y)
    return pass_plan.out_of_the_tackle(state, carrier, mate, tackler, style)


def _chooses(passage: Passage, leg: Leg) -> bool:
    if passage.orders[passage.state.attacking].contact is Contact.OFFLOAD:
        return True
    return leg.range in pass_dice.SHORTER_RANGES and passage.wins(
        offload_choice(passage.rules, leg.style, leg.passer.passing)
    )
