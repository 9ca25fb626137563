"""The coach's advice on a turn: the mix of calls that can't be exploited."""

from dataclasses import dataclass

from rugby.coaching.values.payoff_matrix import PayoffMatrix
from rugby.engine.state import State
from rugby.engine.team import Side
from rugby.matches.presentation.words.calls import ADVICE, call_name
from rugby.matches.presentation.words.numbers import percent
from rugby.matches.presentation.words.short_names import ShortNames


@dataclass(frozen=True, slots=True)
class Suggestion:
    name: str
    percent: int
    purpose: str


def advice_for(state: State, side: Side, names: ShortNames) -> list[Suggestion]:
    """The commonest call first."""
    own = PayoffMatrix.of(state).seen_by(side)
    mix = dict(zip(own.calls, own.best_mix, strict=True))
    calls = sorted((call for call in mix if mix[call]), key=mix.__getitem__, reverse=True)
    return [Suggestion(call_name(call, names), percent(mix[call]), ADVICE[call.kind]) for call in calls]
