"""The computer manager. It is given what any seat may see, the state, and randomness of its own."""

from collections.abc import Container, Sequence
from enum import StrEnum
from functools import cache
from math import exp
from operator import mul
from random import Random

from msgspec import Struct

from rugby.coaching.payoffs import Payoffs, payoffs
from rugby.coaching.touchline import contact_order, replacements
from rugby.engine.calls import DEFENCES, GUESSES, Call, IllegalCallError, Kind, Orders
from rugby.engine.legal import has_call
from rugby.engine.rules.edition import Edition
from rugby.engine.state import AFTER_A_PASS, Moment, State
from rugby.engine.team import Side, Team


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class _Mind(Struct, frozen=True):
    # A call worth this much less than the best is made about a third as often. A try is worth 1.
    looseness: float
    memory: float  # what one revealed call counts for, against `_FIRST_IMPRESSION`
    uses_bench: bool


_MINDS = {
    Level.EASY: _Mind(looseness=0.12, memory=0.0, uses_bench=False),
    Level.MEDIUM: _Mind(looseness=0.05, memory=0.3, uses_bench=True),
    Level.HARD: _Mind(looseness=0.015, memory=1.0, uses_bench=True),
}
_FIRST_IMPRESSION = 3.0  # what it expects of a stranger counts as this many calls seen
_USUAL_GUESS = [1 / len(GUESSES)] * len(GUESSES)
_RIVALS_LOOSENESS = 0.04
_SET_PLAY_LOOSENESS = 0.04  # restarts and penalties, where the choices are close and variety is cheap


class Computer:
    def __init__(self, level: Level = Level.HARD) -> None:
        self._mind = _MINDS[level]
        self._last_read: tuple[State, Payoffs] | None = None

    def call(self, state: State, side: Side, rng: Random, among: Container[Kind] | None = None) -> Call:
        """`among` narrows the attack's choice to some kinds of call."""
        if not has_call(state, side):
            raise IllegalCallError(f"{state.teams[side].name} have no call to make now.")
        if side is not state.attacking and state.half_time:
            return Call(Kind.SECOND_HALF)
        table, looseness = self._read(state), self._mind.looseness
        if among is not None:
            table = {call: row for call, row in table.items() if call.kind in among}
        calls, rows = list(table), list(table.values())
        if len(rows[0]) == 1:
            return rng.choices(
                calls, _favouring([row[0] for row in rows], max(looseness, _SET_PLAY_LOOSENESS))
            )[0]

        replies, usual = (
            (GUESSES, _USUAL_GUESS)
            if state.moment is Moment.LINE_BREAK
            else (DEFENCES, _usual_defence(state.rules))
        )
        expected_reply = self._expect(state.defence, state.situation, replies, usual)
        values = [sum(map(mul, row, expected_reply)) for row in rows]
        if side is state.attacking:
            return rng.choices(calls, _favouring(values, looseness))[0]
        # The attack will favour what pays against this defence's habits, and will have habits of its own.
        kinds = [call.kind for call in calls]
        expected_call = self._expect(
            state.attack, state.situation, kinds, _favouring(values, _RIVALS_LOOSENESS)
        )
        costs = [-sum(map(mul, column, expected_call)) for column in zip(*rows, strict=True)]
        return Call(rng.choices(replies, _favouring(costs, looseness))[0])

    def orders(self, state: State, side: Side) -> Orders:
        if not self._mind.uses_bench:
            return Orders()
        return Orders(contact_order(state, side), replacements(state.rules, state.teams[side]))

    def _read(self, state: State) -> Payoffs:
        """Kept for a moment, since one computer may be asked for both sides of the same turn."""
        last = self._last_read
        if last is None or last[0] is not state:
            next_defence = self._expect(state.defence, AFTER_A_PASS, DEFENCES, _usual_defence(state.rules))
            last = self._last_read = state, payoffs(state, next_defence)
        return last[1]

    def _expect(self, team: Team, situation: str, kinds: Sequence[Kind], likely: list[float]) -> list[float]:
        """Move the `likely` shares of some calls towards how often `team` has made calls of their kinds."""
        seen, memory = team.habits.get(situation), self._mind.memory
        if not seen or not memory:
            return likely
        of_kind = dict.fromkeys(kinds, 0.0)
        for kind, share in zip(kinds, likely, strict=True):
            of_kind[kind] += share
        weights = [
            share * (_FIRST_IMPRESSION + memory * seen.get(kind, 0) / of_kind[kind])
            for kind, share in zip(kinds, likely, strict=True)
        ]
        total = sum(weights)
        return [weight / total for weight in weights]


@cache
def _usual_defence(rules: Edition) -> list[float]:
    """What players do when the defence is left to them."""
    return [rules.defence_mix[kind] / sum(rules.defence_mix.values()) for kind in DEFENCES]


def _favouring(values: list[float], looseness: float) -> list[float]:
    """Shares that favour the higher values without ever ruling one out."""
    best = max(values)
    weights = [exp(max((value - best) / looseness, -50)) for value in values]
    total = sum(weights)
    return [weight / total for weight in weights]
