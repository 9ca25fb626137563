"""The managers that a simulation can put in charge of a side."""

from operator import mul
from random import Random
from typing import Protocol

from rugby.coaching.button_coaches import Buttons, Counting
from rugby.coaching.computer import Computer, Level, first_best
from rugby.coaching.habits import Family, family
from rugby.coaching.values.payoff_matrix import SideOfMatrix
from rugby.engine.calls import DEFENCES, LEAVE, RUNS, Call, Kind, Orders
from rugby.engine.legal import has_call, legal_calls, replies
from rugby.engine.matchups import Move
from rugby.engine.state import Moment, State
from rugby.engine.team import SIDES, Side

FIXED_PLANS = (
    "always:run",
    "always:wide",
    "always:switch",
    "always:kick",
    *(f"always:{kind}" for kind in DEFENCES),
)
LEVELS = {
    "computer:master": Level.MASTER,
    "computer": Level.HARD,
    "computer:medium": Level.MEDIUM,
    "computer:easy": Level.EASY,
}
COACHES = (*sorted(LEVELS), "exploiter", "mindreader", "buttons", "players", "random", *FIXED_PLANS)
# Only for calibration: one coach, with and without counting the rival's calls.
COUNTERS = {"counter": True, "counter:blind": False}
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
    """One move with the ball in hand, or one defence. Where the plan says nothing it is the computer."""

    def __init__(self, plan: str) -> None:
        super().__init__(Level.HARD)
        self._family: Family = Kind(plan) if plan in DEFENCES else Move.CARRY if plan == "run" else Move(plan)

    def mix(self, state: State, side: Side) -> dict[Call, float]:
        mix = super().mix(state, side)
        if state.moment is not Moment.BALL_IN_HAND:
            return mix
        planned = {call: share for call, share in mix.items() if family(state, call) is self._family}
        if self._family is Move.WIDE and state.ball_moved:  # before the third edition, the run is a new call
            planned = {call: share for call, share in mix.items() if call.kind in RUNS}
        if not any(planned.values()):  # In a long match it can be certain that the plan is the wrong answer.
            planned = dict.fromkeys(planned, 1.0)
        total = sum(planned.values())
        return {call: share / total for call, share in planned.items()} or mix


class Exploiter(Computer):
    """Knows the exact mix of the computer that it meets, and makes the call that does best against it."""

    def __init__(self, rival: Computer) -> None:
        super().__init__(Level.MASTER)
        self._rival = rival

    def mix(self, state: State, side: Side) -> dict[Call, float]:
        if not replies(state):
            return super().mix(state, side)
        return {_best_answer(self.payoffs(state).seen_by(side), self._rival.mix(state, side.other)): 1.0}


class Mindreader(Computer):
    """Is told the rival's call. Where that tells it nothing, it is the Master."""

    def __init__(self) -> None:
        super().__init__(Level.MASTER)

    def answer(self, state: State, side: Side, theirs: Call | None, rng: Random) -> Call:
        if theirs is None or theirs == LEAVE or not replies(state):
            return self.call(state, side, rng)
        return _best_answer(self.payoffs(state).seen_by(side), {theirs: 1.0})


def _best_answer(own: SideOfMatrix, their_mix: dict[Call, float]) -> Call:
    shares = [their_mix.get(call, 0) for call in own.theirs]
    return own.calls[first_best([sum(map(mul, row, shares)) for row in own.gains])]


def calls_of(coaches: tuple[Coach, Coach], state: State, rng: Random) -> tuple[Call | None, Call | None]:
    """Both sides' calls for a turn, home first. A mindreader calls last, unless it meets another."""
    told = [isinstance(coach, Mindreader) for coach in coaches]
    calls: list[Call | None] = [None, None]
    for side in sorted(SIDES, key=told.__getitem__):
        coach = coaches[side]
        if not has_call(state, side):
            continue
        if isinstance(coach, Mindreader) and not told[side.other]:
            calls[side] = coach.answer(state, side, calls[side.other], rng)
        else:
            calls[side] = coach.call(state, side, rng)
    return calls[0], calls[1]


_PLAIN: dict[str, type[Coach]] = {
    "mindreader": Mindreader,
    "buttons": Buttons,
    "players": Players,
    "random": RandomCalls,
}


def coaches_named(home: str, away: str) -> tuple[Coach, Coach]:
    return _named(home, away), _named(away, home)


def _named(name: str, rival: str) -> Coach:
    if name in COUNTERS:
        return Counting(COUNTERS[name])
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
    return _PLAIN[name]()
