"""A whole match's review."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from rugby.coaching.review.choices import CalledTurn, Choice, Decider, choices
from rugby.coaching.review.mistakes import Mistake, costliest
from rugby.coaching.review.parts import WHOLE, Parts, step_of, value_of
from rugby.coaching.review.readability import Habit, most_readable
from rugby.coaching.values.payoff_matrix import PayoffMatrix
from rugby.engine.state import State
from rugby.engine.team import SIDES, Side


class Calling(Struct, frozen=True):
    """How a side's manager called. All but `decided` are of their own calls alone."""

    decided: dict[Decider, int]  # how many of the side's calls
    given_away: float
    at_stake: float  # what the worst call at every turn would have given away
    mistakes: list[Mistake]  # the costliest first
    habit: Habit | None

    @property
    def own_calls(self) -> int:
        return self.decided.get(Decider.MANAGER, 0)

    @property
    def accuracy(self) -> float | None:
        return 1 - self.given_away / self.at_stake if self.at_stake else None


class Review(Struct, frozen=True):
    parts: Parts
    sides: tuple[Calling, Calling]


def review(turns: Sequence[CalledTurn], last: State, winner: Side | None) -> Review:
    """`last` is the state after the turns. If it is short of full time, the match ended early."""
    result = WHOLE // 2 if winner is None else WHOLE * (winner is Side.HOME)
    matrices = [PayoffMatrix(turn.state) for turn in turns]
    values = [*map(value_of, matrices), result if last.over else value_of(PayoffMatrix(last))]
    chosen = list(map(choices, matrices, turns))
    steps = list(map(step_of, matrices, turns, chosen, values[1:]))
    home, away = (
        _calling([(t.deciders[side], c[side]) for t, c in zip(turns, chosen, strict=True) if side in c])
        for side in SIDES
    )
    return Review(Parts(last.turn - len(turns), values[0], steps, result - values[-1], result), (home, away))


def _calling(calls: list[tuple[Decider, Choice]]) -> Calling:
    own = [choice for decider, choice in calls if decider is Decider.MANAGER]
    return Calling(
        dict(Counter(decider for decider, _ in calls)),
        sum(choice.cost for choice in own),
        sum(choice.at_stake for choice in own),
        costliest(own),
        most_readable(own),
    )
