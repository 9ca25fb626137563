"""A whole match's review."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from rugby.coaching.review.choices import CalledTurn, Choice, Decider, choices
from rugby.coaching.review.mistakes import Mistake, costliest
from rugby.coaching.review.parts import WHOLE, Parts, step_of, value_of
from rugby.coaching.review.predictability import Habit, most_readable, open_to_a_reader
from rugby.coaching.values.payoff_matrix import PayoffMatrix
from rugby.engine.calls import Kind
from rugby.engine.matchups import MOVE_OF, Matchup, Move, matchup
from rugby.engine.rules.edition import Edition
from rugby.engine.state import Moment, State
from rugby.engine.team import SIDES, Side


class ManagerReview(Struct, frozen=True):
    """How a side's manager called. All but `decided` and `reads` are of their own calls alone."""

    decided: dict[Decider, int]  # how many of the side's calls
    given_away: float  # to a rival who can't be read
    at_stake: float  # the sum of each turn's `Choice.at_stake`
    mistakes: list[Mistake]  # the costliest first
    habit: Habit | None
    # A review that version 1.1.0 stored has none of these.
    open_to_a_reader: float | None = None  # what a rival who noticed their habits could have taken besides
    reads: int | None = None  # the turns whose matchup the side won; None before the third edition
    moves: dict[Move, int] = {}  # how often they called each with the ball in hand, from the third edition on
    defences: dict[Kind, int] = {}

    @property
    def own_calls(self) -> int:
        return self.decided.get(Decider.MANAGER, 0)

    @property
    def accuracy(self) -> float | None:
        lost = self.given_away + (self.open_to_a_reader or 0)
        return max(1 - lost / self.at_stake, 0.0) if self.at_stake else None


class Review(Struct, frozen=True):
    parts: Parts
    sides: tuple[ManagerReview, ManagerReview]


def review(turns: Sequence[CalledTurn], last: State, winner: Side | None) -> Review:
    """`last` is the state after the turns. If it is short of full time, the match ended early."""
    result = WHOLE // 2 if winner is None else WHOLE * (winner is Side.HOME)
    matrices = [PayoffMatrix(turn.state) for turn in turns]
    values = [*map(value_of, matrices), result if last.over else value_of(PayoffMatrix(last))]
    chosen = list(map(choices, matrices, turns))
    steps = list(map(step_of, matrices, turns, chosen, values[1:]))
    home, away = (
        _manager(
            [(t.deciders[side], c[side]) for t, c in zip(turns, chosen, strict=True) if side in c], last.rules
        )
        for side in SIDES
    )
    return Review(Parts(last.turn - len(turns), values[0], steps, result - values[-1], result), (home, away))


def _manager(calls: list[tuple[Decider, Choice]], rules: Edition) -> ManagerReview:
    own = [choice for decider, choice in calls if decider is Decider.MANAGER]
    in_hand = [one for one in own if one.matrix.state.moment is Moment.BALL_IN_HAND and rules.whole_moves]
    return ManagerReview(
        dict(Counter(decider for decider, _ in calls)),
        sum(choice.cost for choice in own),
        sum(choice.at_stake for choice in own),
        costliest(own),
        most_readable(own),
        open_to_a_reader(own),
        sum(_read_the_rival(choice) for _, choice in calls) if rules.whole_moves else None,
        dict(Counter(MOVE_OF[choice.made.kind] for choice in in_hand if choice.attacking)),
        dict(Counter(choice.made.kind for choice in in_hand if not choice.attacking)),
    )


def _read_the_rival(choice: Choice) -> bool:
    if choice.met is None:
        return False
    if choice.attacking:
        return matchup(choice.made.kind, choice.met.kind) is Matchup.THROUGH
    return matchup(choice.met.kind, choice.made.kind) is Matchup.SMOTHERED
