"""The computer manager. It is given what any seat may see, the state, and randomness of its own."""

from enum import StrEnum
from functools import lru_cache
from math import exp
from operator import mul
from random import Random

from msgspec import Struct

from rugby.coaching import habits, master
from rugby.coaching.standing_orders import contact_order, replacements
from rugby.coaching.values.model import Model
from rugby.coaching.values.payoff_matrix import PayoffMatrix
from rugby.engine.calls import Call, IllegalCallError, Orders
from rugby.engine.legal import has_call, legal_calls, replies
from rugby.engine.state import State
from rugby.engine.team import Side


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    MASTER = "master"


class _Mind(Struct, frozen=True):
    # A call worth this much less than the best is made about a third as often. A try is worth 1.
    looseness: float
    memory: float  # what one revealed call counts for, against what it expects of a stranger


# Master has a way of its own.
_MINDS = {
    Level.EASY: _Mind(looseness=0.12, memory=0.0),
    Level.MEDIUM: _Mind(looseness=0.05, memory=0.3),
    Level.HARD: _Mind(looseness=0.015, memory=1.0),
}
_RIVALS_LOOSENESS = 0.04
_SET_PLAY_LOOSENESS = 0.04  # restarts and penalties, where the choices are close and variety is cheap


class Computer:
    def __init__(self, level: Level = Level.HARD, model: Model | None = None) -> None:
        self.level, self._model = level, model

    def call(self, state: State, side: Side, rng: Random) -> Call:
        mix = self.mix(state, side)
        return rng.choices(list(mix), list(mix.values()))[0]

    def mix(self, state: State, side: Side) -> dict[Call, float]:
        """How often it would make each call here."""
        if not has_call(state, side):
            raise IllegalCallError(f"{state.teams[side].name} have no call to make now.")
        attacking = side is state.attacking
        if not attacking and not replies(state):
            return {legal_calls(state, side)[0]: 1.0}
        matrix = self.payoffs(state)
        if self.level is Level.MASTER:
            shares = master.attack(matrix) if attacking else master.defence(matrix)
        else:
            shares = (_attack if attacking else _defence)(matrix, _MINDS[self.level])
        return dict(zip(matrix.calls if attacking else matrix.replies, shares, strict=True))

    def orders(self, state: State, side: Side) -> Orders:
        if self.level is Level.EASY:
            return Orders()
        return Orders(contact_order(state, side), replacements(state.rules, state.teams[side]))

    def payoffs(self, state: State) -> PayoffMatrix:
        return PayoffMatrix.of(state, self._model)


def _attack(matrix: PayoffMatrix, mind: _Mind) -> list[float]:
    if not matrix.replies:
        return _favouring([gain for (gain,) in matrix.gains], max(mind.looseness, _SET_PLAY_LOOSENESS))
    return _favouring(_against_their_habits(matrix, mind), mind.looseness)


def _defence(matrix: PayoffMatrix, mind: _Mind) -> list[float]:
    # The attack will favour what pays against this defence's habits, and will have habits of its own.
    likely = _favouring(_against_their_habits(matrix, mind), _RIVALS_LOOSENESS)
    expected = habits.expected(matrix.state, matrix.state.attack, matrix.calls, likely, mind.memory)
    return _favouring(
        [-sum(map(mul, column, expected)) for column in zip(*matrix.gains, strict=True)], mind.looseness
    )


@lru_cache(maxsize=1)  # where two computers meet, both ask
def _against_their_habits(matrix: PayoffMatrix, mind: _Mind) -> list[float]:
    """What each call of the attack gains against the replies that this defence is likely to make."""
    state = matrix.state
    expected = habits.expected(state, state.defence, matrix.replies, habits.usual_replies(state), mind.memory)
    return [sum(map(mul, row, expected)) for row in matrix.gains]


def _favouring(values: list[float], looseness: float) -> list[float]:
    """Shares that favour the higher values without ever ruling one out."""
    best = max(values)
    least = best - 50 * looseness
    weights = [exp(((value if value > least else least) - best) / looseness) for value in values]
    total = sum(weights)
    return [weight / total for weight in weights]
