"""A result as the sum of its causes, all in the home side's share of the win."""

from collections.abc import Iterator

from msgspec import Struct

from rugby.coaching.review.choices import CalledTurn, Choice
from rugby.coaching.values.payoff_matrix import PayoffMatrix
from rugby.engine.team import SIDES, Side

# Shares are whole numbers of these. Since it is a power of two, they add up exactly as floats too.
WHOLE = 2**14


class Step(Struct, frozen=True, array_like=True):
    """How one turn moved the home side's share."""

    home_calls: int  # never above zero
    away_calls: int  # never below
    guesses: int
    dice: int


class Parts(Struct, frozen=True):
    first_turn: int
    start: int
    steps: list[Step]
    ending: int  # from where the match stood when it was conceded or claimed
    result: int

    @property
    def total(self) -> Step:
        return Step(*(sum(getattr(step, part) for step in self.steps) for part in Step.__struct_fields__))

    def turns(self) -> Iterator[tuple[int, int, Step]]:
        """Each turn's number, its value before the calls, and what moved that."""
        value = self.start
        for number, step in enumerate(self.steps, self.first_turn):
            yield number, value, step
            value += step.home_calls + step.away_calls + step.guesses + step.dice


def value_of(matrix: PayoffMatrix) -> int:
    return round(WHOLE * matrix.home_share(matrix.best.value))


def step_of(matrix: PayoffMatrix, turn: CalledTurn, choices: dict[Side, Choice], next_value: int) -> Step:
    home_cost, away_cost = (round(WHOLE * choices[side].cost) if side in choices else 0 for side in SIDES)
    after_costs = value_of(matrix) - home_cost + away_cost
    # With no reply there is nothing to guess, and rounding mustn't make it seem so.
    as_called = after_costs
    if turn.reply:
        as_called = round(WHOLE * matrix.home_share(matrix.gain_of(turn.call, turn.reply)))
    return Step(-home_cost, away_cost, as_called - after_costs, next_value - as_called)
