"""The managers that a simulation can put in charge of a side."""

from operator import mul
from random import Random
from typing import Protocol

from rugby.coaching.buttons import Buttons
from rugby.coaching.computer import Computer, Level
from rugby.engine.calls import DEFENCES, KICKS, LEAVE, RUNS, Call, Kind, Orders
from rugby.engine.legal import legal_calls, replies
from rugby.engine.pitch.formation import attacking_line
from rugby.engine.state import Moment, State
from rugby.engine.team import Side

FIXED_PLANS = ("always:run", "always:wide", "always:kick", *(f"always:{kind}" for kind in DEFENCES))
LEVELS = {
    "computer:master": Level.MASTER,
    "computer": Level.HARD,
    "computer:medium": Level.MEDIUM,
    "computer:easy": Level.EASY,
}
COACHES = (*sorted(LEVELS), "exploiter", "buttons", "players", "random", *FIXED_PLANS)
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


class RandomCalls(Players):
    def call(self, state: State, side: Side, rng: Random) -> Call:
        return rng.choice(legal_calls(state, side)[:-1])


class FixedPlan(Computer):
    """One idea with the ball in hand, or one defence. Where the plan says nothing it is the computer."""

    def __init__(self, plan: str) -> None:
        super().__init__(Level.HARD)
        self._plan = plan

    def mix(self, state: State, side: Side) -> dict[Call, float]:
        plan, attacking = self._plan, side is state.attacking
        if state.moment is not Moment.BALL_IN_HAND or attacking == (plan in DEFENCES):
            return super().mix(state, side)
        if not attacking:
            return {Call(Kind(plan)): 1.0}
        ends = [mates[-1] for mates in attacking_line(state) if mates]
        if plan == "wide" and ends and not state.ball_moved:
            return {Call(Kind.PASS, max(ends, key=lambda mate: abs(mate.y - state.y)).id): 1.0}
        kinds = KICKS if plan == "kick" else RUNS
        return {call: share for call, share in super().mix(state, side).items() if call.kind in kinds}


class Exploiter(Computer):
    """Knows the exact mix of the computer that it meets, and makes the call that does best against it."""

    def __init__(self, rival: Computer) -> None:
        super().__init__(Level.MASTER)
        self._rival = rival

    def mix(self, state: State, side: Side) -> dict[Call, float]:
        if not replies(state):
            return super().mix(state, side)
        matrix, theirs = self.payoffs(state), self._rival.mix(state, side.other)
        if side is state.attacking:
            shares = [theirs.get(reply, 0) for reply in matrix.replies]
            gains = [sum(map(mul, row, shares)) for row in matrix.gains]
            return {matrix.calls[_first_best(gains)]: 1.0}
        shares = [theirs.get(call, 0) for call in matrix.calls]
        gains = [-sum(map(mul, column, shares)) for column in zip(*matrix.gains, strict=True)]
        return {matrix.replies[_first_best(gains)]: 1.0}


def _first_best(gains: list[float]) -> int:
    """A best mix leaves several answers level. Rounding errors, which vary by machine, mustn't choose."""
    level = max(gains) - 1e-9
    return next(at for at, gain in enumerate(gains) if gain >= level)


def appoint(home: str, away: str) -> tuple[Coach, Coach]:
    return _named(home, away), _named(away, home)


def _named(name: str, rival: str) -> Coach:
    if name not in COACHES:
        raise ValueError(f"There is no coach called {name!r}. Choose from: {', '.join(COACHES)}.")
    if name in LEVELS:
        return Computer(LEVELS[name])
    if name in FIXED_PLANS:
        return FixedPlan(name.removeprefix("always:"))
    if name == "exploiter":
        # A rival with no mix to know is taken to be the Master.
        known = rival in LEVELS or rival in FIXED_PLANS
        met = _named(rival if known else "computer:master", name)
        assert isinstance(met, Computer)
        return Exploiter(met)
    return Buttons() if name == "buttons" else Players() if name == "players" else RandomCalls()
