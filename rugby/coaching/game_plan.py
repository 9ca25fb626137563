"""A game plan: a few plain choices that steer the computer while it plays a manager's side.

A plan makes some calls likelier and others rarer, but rules none out, so the computer still takes a chance
that is plainly on. `bench/game_plans.py` measures what each choice changes, and what the best plan wins.
"""

from enum import StrEnum
from itertools import product
from math import exp

from msgspec import Struct

from rugby.coaching import standing_orders
from rugby.coaching.computer import Computer, Level
from rugby.engine.calls import KICKS, NO_TARGET, Call, Contact, Kind, Orders, Replacement
from rugby.engine.rules import laws
from rugby.engine.state import Moment, State
from rugby.engine.team import Side


class Width(StrEnum):
    NARROW = "narrow"  # runs, pops and short passes
    MIXED = "mixed"
    WIDE = "wide"


class Kicking(StrEnum):
    """From hand, in open play."""

    RARELY = "rarely"
    SOMETIMES = "sometimes"
    OFTEN = "often"


class Offloading(StrEnum):
    NEVER = "never"
    SOMETIMES = "sometimes"  # the carrier chooses
    ALWAYS = "always"  # whenever a team-mate is in range, unless the side is running down the clock


class Defence(StrEnum):
    """The one that is favoured."""

    MIXED = "mixed"
    HOLD = "hold"
    BLITZ = "blitz"
    DRIFT = "drift"


class Bench(StrEnum):
    EARLY = "early"  # as soon as a player starts to tire
    WHEN_TIRED = "when-tired"
    LATE = "late"  # kept for the last quarter of the match


class GamePlan(Struct, frozen=True):
    """The defaults leave the computer as it is."""

    width: Width = Width.MIXED
    kicking: Kicking = Kicking.SOMETIMES
    offloading: Offloading = Offloading.SOMETIMES
    defence: Defence = Defence.MIXED
    bench: Bench = Bench.WHEN_TIRED


DEFAULT_PLAN = GamePlan()
EVERY_PLAN = tuple(GamePlan(*choices) for choices in product(Width, Kicking, Offloading, Defence, Bench))

# What each metre that a pass moves the ball across the pitch adds to the log of how often it is called.
_A_METRE_WIDER = {Width.NARROW: -0.06, Width.WIDE: 0.05}
# How many times likelier these become, against the calls that the choice leaves alone.
_KICKS_LIKELIER = {Kicking.RARELY: 0.1, Kicking.OFTEN: 8.0}
_DEFENCE_LIKELIER = 3.0
_CONTACT = {Offloading.NEVER: Contact.GO_TO_GROUND, Offloading.ALWAYS: Contact.OFFLOAD}


class PlannedComputer(Computer):
    """The computer, following a plan."""

    def __init__(self, plan: GamePlan = DEFAULT_PLAN, level: Level = Level.MEDIUM) -> None:
        super().__init__(level)
        self.plan = plan

    def mix(self, state: State, side: Side) -> dict[Call, float]:
        mix, plan = super().mix(state, side), self.plan
        if state.moment is not Moment.BALL_IN_HAND:
            return mix
        if side is not state.attacking:
            if plan.defence is Defence.MIXED:
                return mix
            return _tilted(
                mix, {call: _DEFENCE_LIKELIER if call.kind == plan.defence.value else 1 for call in mix}
            )
        if a_metre := _A_METRE_WIDER.get(plan.width):
            in_hand = [call for call in mix if call.kind not in KICKS]
            mix = _tilted(mix, {call: exp(a_metre * metres_across(state, call)) for call in in_hand})
        if likelier := _KICKS_LIKELIER.get(plan.kicking):
            from_hand = (Kind.KICK_LONG, Kind.KICK_SHORT)
            mix = _tilted(mix, {call: likelier if call.kind in from_hand else 1 for call in mix})
        return mix

    def orders(self, state: State, side: Side) -> Orders:
        usual = super().orders(state, side)
        contact = usual.contact
        if contact is Contact.PLAYERS_CHOICE:
            contact = _CONTACT.get(self.plan.offloading, contact)
        if self.plan.bench is Bench.WHEN_TIRED:
            return Orders(contact, usual.replacements)
        return Orders(contact, self._fresh_legs(state, side))

    def _fresh_legs(self, state: State, side: Side) -> tuple[Replacement, ...]:
        last_quarter = state.sudden_death or (
            state.period == laws.HALVES and 2 * state.clock >= state.rules.half_seconds
        )
        if self.plan.bench is Bench.LATE and not last_quarter:
            return ()
        return standing_orders.replacements(state.rules, state.teams[side], eager=True)


def metres_across(state: State, call: Call) -> float:
    """How far a call with the ball in hand moves it sideways. The receiver of a pop comes to the carrier."""
    if call.target == NO_TARGET or call.kind is Kind.POP:
        return 0.0
    return abs(state.athlete(call.target).y - state.y)


def _tilted(mix: dict[Call, float], likelier: dict[Call, float]) -> dict[Call, float]:
    """The calls in `likelier` share out afresh what they had between them."""
    weights = {call: mix[call] * times for call, times in likelier.items()}
    had, total = sum(mix[call] for call in likelier), sum(weights.values())
    return mix | {call: had * weight / total for call, weight in weights.items()} if total else mix
