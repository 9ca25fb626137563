"""The managers that a simulation can put in charge of a side."""

from random import Random
from typing import Protocol

from rugby.coaching.buttons import Buttons
from rugby.coaching.computer import Computer, Level
from rugby.engine.calls import DEFENCES, KICKS, LEAVE, RUNS, Call, Kind, Orders
from rugby.engine.legal import legal_calls
from rugby.engine.pitch.formation import attacking_line
from rugby.engine.state import Moment, State
from rugby.engine.team import Side

FIXED_PLANS = ("always:run", "always:wide", "always:kick", *(f"always:{kind}" for kind in DEFENCES))
COACHES = ("computer", "computer:medium", "computer:easy", "buttons", "players", "random", *FIXED_PLANS)
_NO_ORDERS = Orders()


class Coach(Protocol):
    def call(self, state: State, side: Side, rng: Random) -> Call: ...

    def orders(self, state: State, side: Side) -> Orders: ...


class Players:
    """Leaves everything to the players."""

    def call(self, state: State, side: Side, rng: Random) -> Call:
        return LEAVE

    def orders(self, state: State, side: Side) -> Orders:
        return _NO_ORDERS


class Anything(Players):
    def call(self, state: State, side: Side, rng: Random) -> Call:
        return rng.choice(legal_calls(state, side)[:-1])


class FixedPlan:
    """One idea with the ball in hand, or one defence. Where the plan says nothing it is the computer."""

    def __init__(self, plan: str, computer: Computer) -> None:
        self._plan, self._computer = plan, computer

    def call(self, state: State, side: Side, rng: Random) -> Call:
        plan, attacking = self._plan, side is state.attacking
        if state.moment is not Moment.BALL_IN_HAND or attacking == (plan in DEFENCES):
            return self._computer.call(state, side, rng)
        if not attacking:
            return Call(Kind(plan))
        if plan == "wide" and not state.ball_moved:
            ends = [mates[-1] for mates in attacking_line(state) if mates]
            if ends:
                return Call(Kind.PASS, max(ends, key=lambda mate: abs(mate.y - state.y)).id)
        return self._computer.call(state, side, rng, among=KICKS if plan == "kick" else RUNS)

    def orders(self, state: State, side: Side) -> Orders:
        return self._computer.orders(state, side)


def appoint(home: str, away: str) -> tuple[Coach, Coach]:
    """Coaches by name. They share one computer, which then reads each turn once for both."""
    computer = Computer(Level.HARD)

    def named(name: str) -> Coach:
        if name not in COACHES:
            raise ValueError(f"There is no coach called {name!r}. Choose from: {', '.join(COACHES)}.")
        family, _, variant = name.partition(":")
        if family == "computer":
            return Computer(Level(variant)) if variant else computer
        if family == "always":
            return FixedPlan(variant, computer)
        if family == "buttons":
            return Buttons()
        return Players() if name == "players" else Anything()

    return named(home), named(away)
