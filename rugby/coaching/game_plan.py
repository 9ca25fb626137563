"""A game plan: a few plain choices that steer the computer while it plays a manager's side.

A plan gives the computer its habits, and rules no call out, so it still takes a chance that is plainly on.
`bench/game_plans.py` measures what each choice changes, and what the best plan wins.
"""

from enum import StrEnum
from itertools import product

from msgspec import Struct

from rugby.coaching import standing_orders
from rugby.coaching.computer import Computer, Level
from rugby.coaching.style import Style
from rugby.engine.calls import Call, Contact, Kind, Orders, Replacement
from rugby.engine.matchups import Move
from rugby.engine.rules import laws
from rugby.engine.state import State
from rugby.engine.team import Side


class Width(StrEnum):
    """The move that is favoured."""

    NARROW = "narrow"  # the carry
    MIXED = "mixed"
    WIDE = "wide"
    SWITCH = "switch"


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
    """The defaults give the computer no habit."""

    width: Width = Width.MIXED
    kicking: Kicking = Kicking.SOMETIMES
    offloading: Offloading = Offloading.SOMETIMES
    defence: Defence = Defence.MIXED
    bench: Bench = Bench.WHEN_TIRED


DEFAULT_PLAN = GamePlan()
EVERY_PLAN = tuple(GamePlan(*choices) for choices in product(Width, Kicking, Offloading, Defence, Bench))

MOVES = {Width.NARROW: Move.CARRY, Width.WIDE: Move.WIDE, Width.SWITCH: Move.SWITCH}
# How many times likelier a kick from the hand becomes, against the other calls.
_KICKS_LIKELIER = {Kicking.RARELY: 0.1, Kicking.OFTEN: 4.0}
_FROM_HAND = (Kind.KICK_LONG, Kind.KICK_SHORT)
_CONTACT = {Offloading.NEVER: Contact.GO_TO_GROUND, Offloading.ALWAYS: Contact.OFFLOAD}


class PlannedComputer(Computer):
    """The computer, following a plan."""

    def __init__(self, plan: GamePlan = DEFAULT_PLAN, level: Level = Level.MEDIUM) -> None:
        super().__init__(level)
        self.plan = plan

    def style(self, state: State, side: Side) -> Style:
        if self.level is Level.MASTER:
            return super().style(state, side)
        defence = self.plan.defence
        return Style(MOVES.get(self.plan.width), None if defence is Defence.MIXED else Kind(defence))

    def mix(self, state: State, side: Side) -> dict[Call, float]:
        mix, likelier = super().mix(state, side), _KICKS_LIKELIER.get(self.plan.kicking)
        if likelier is None:
            return mix
        weights = {call: share * (likelier if call.kind in _FROM_HAND else 1) for call, share in mix.items()}
        total = sum(weights.values())
        return {call: weight / total for call, weight in weights.items()}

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
