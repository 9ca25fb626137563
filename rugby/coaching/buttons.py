"""A coach who reads the buttons as the hints teach, and knows nothing that the match page doesn't show."""

from collections import Counter
from random import Random

from rugby.engine.calls import GUESSES, RUNS, Call, Kind, Orders
from rugby.engine.legal import legal_calls, replies
from rugby.engine.prospects import THREATS, Prospects, Threat, prospects, stops, whole_percent
from rugby.engine.state import Moment, State
from rugby.engine.team import Side


class Buttons:
    """In attack, the best chance less the risk; in defence, the best figure against the commonest habit."""

    def call(self, state: State, side: Side, rng: Random) -> Call:
        if side is not state.attacking and not replies(state):
            return legal_calls(state, side)[0]
        shown = prospects(state)
        if side is state.attacking:
            figures = {
                call: whole_percent(one.chance) - whole_percent(one.risk) for call, one in shown.items()
            }
        else:
            figures = _against_their_habit(state, shown)
        return rng.choice([call for call, figure in figures.items() if figure == max(figures.values())])

    def orders(self, state: State, side: Side) -> Orders:
        return Orders()


def _against_their_habit(state: State, shown: Prospects) -> dict[Call, int]:
    seen = state.attack.habits.get(state.situation, {})
    if state.moment is Moment.LINE_BREAK:
        usual = max(RUNS, key=lambda way: seen.get(way, 0))
        return {
            Call(guess): whole_percent(1 - shown[Call(usual)].chances[n]) for n, guess in enumerate(GUESSES)
        }
    threats: Counter[Threat | None] = Counter()
    for kind, times in seen.items():
        threats[THREATS.get(Kind(kind))] += times
    return {
        defence: whole_percent(stopped[max(stopped, key=threats.__getitem__)])
        for defence, stopped in stops(state, shown).items()
    }
