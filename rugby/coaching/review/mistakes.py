"""A manager's costliest calls, each with the pitch as it stood."""

from heapq import nlargest

from msgspec import Struct

from rugby.coaching.review.choices import Choice
from rugby.coaching.review.parts import WHOLE
from rugby.coaching.review.reasons import Reason, reason_for
from rugby.engine.calls import Call
from rugby.engine.odds import call_odds
from rugby.engine.pitch.picture import Picture, picture_of
from rugby.engine.state import Moment

SHOWN = 3
_LEAST_COST = 0.015  # as a share of the win; a smaller mistake isn't shown


class Mistake(Struct, frozen=True, array_like=True):
    turn: int
    period: int
    clock: int
    score: tuple[int, int]
    moment: Moment
    picture: Picture
    made: Call
    better: Call
    cost: int  # out of `WHOLE`
    reason: Reason
    # Where the ball was to go: with the call made and the better one or, for a defence, with the threat.
    spots: list[tuple[int, int]]


def costliest(choices: list[Choice]) -> list[Mistake]:
    worst = nlargest(SHOWN, choices, key=lambda choice: choice.cost)
    return [_mistake(choice) for choice in worst if choice.cost >= _LEAST_COST]


def _mistake(choice: Choice) -> Mistake:
    state, reason = choice.matrix.state, reason_for(choice)
    any_reply = next(iter(choice.matrix.replies), None)
    drawn = [reason.threat] if reason.threat else [choice.made, choice.better]
    return Mistake(
        state.turn,
        state.period,
        state.clock,
        state.score,
        state.moment,
        picture_of(state),
        choice.made,
        choice.better,
        round(WHOLE * choice.cost),
        reason,
        [call_odds(state, call, any_reply).spot for call in drawn],
    )
