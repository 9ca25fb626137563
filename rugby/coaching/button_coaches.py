"""Coaches who go only by what the match page shows: the figures on the buttons, and the rival's calls."""

from collections import Counter
from collections.abc import Iterable
from random import Random
from statistics import fmean

from rugby.engine.button_figures import FiguresByCall, button_figures, stops, whole_percent
from rugby.engine.calls import Call, Kind, Orders
from rugby.engine.legal import legal_calls, replies
from rugby.engine.matchups import MOVE_OF, Move
from rugby.engine.state import Moment, State
from rugby.engine.team import Side


class Buttons:
    """In attack, the best chance less the risk; in defence, the best figure against the commonest habit."""

    def call(self, state: State, side: Side, rng: Random) -> Call:
        if side is not state.attacking and not replies(state):
            return legal_calls(state, side)[0]
        shown = button_figures(state)
        if side is state.attacking:
            figures = {
                call: whole_percent(one.chance) - whole_percent(one.risk) for call, one in shown.items()
            }
        else:
            figures = _against_their_habit(state, shown)
        return rng.choice([call for call, figure in figures.items() if figure == max(figures.values())])

    def orders(self, state: State, side: Side) -> Orders:
        return Orders()


class Counting(Buttons):
    """The coach of `docs/bots.md`: it weighs each figure by how often the rival has made that call."""

    def __init__(self, counts: bool) -> None:
        self._counts = counts

    def call(self, state: State, side: Side, rng: Random) -> Call:
        theirs = replies(state)
        if not theirs:
            return super().call(state, side, rng)
        shown, seen = button_figures(state), state.teams[side.other].habits.get(state.situation, {})

        def weighed(calls: Iterable[Call], chances: Iterable[float]) -> float:
            return fmean(chances, [1 + self._counts * seen.get(call.kind, 0) for call in calls])

        if side is state.attacking:
            return max(shown, key=lambda call: weighed(theirs, shown[call].chances) - shown[call].risk)
        conceded = [
            weighed(shown, column) for column in zip(*(one.chances for one in shown.values()), strict=True)
        ]
        return theirs[conceded.index(min(conceded))]


def _against_their_habit(state: State, shown: FiguresByCall) -> dict[Call, int]:
    seen = state.attack.habits.get(state.situation, {})
    if state.moment is Moment.LINE_BREAK:
        usual = shown[max(shown, key=lambda call: seen.get(call.kind, 0))]
        return {
            guess: whole_percent(1 - chance)
            for guess, chance in zip(replies(state), usual.chances, strict=True)
        }
    moves: Counter[Move | None] = Counter()
    for kind, times in seen.items():
        moves[MOVE_OF.get(Kind(kind))] += times
    return {
        defence: whole_percent(stopped[max(stopped, key=moves.__getitem__)])
        for defence, stopped in stops(shown).items()
    }
