"""What a side is likely to call, going by the calls of it that have been revealed."""

from collections import defaultdict

from rugby.engine.calls import DEFENCES, GUESSES, Call, Kind
from rugby.engine.state import Moment, State
from rugby.engine.team import Team

_FIRST_IMPRESSION = 3.0  # what is expected of a stranger counts as this many calls seen


def usual_replies(state: State) -> list[float]:
    """What is expected of a stranger's defence: what players do when it is left to them."""
    if state.moment is Moment.LINE_BREAK:
        return [1 / len(GUESSES)] * len(GUESSES)
    mix = state.rules.defence_mix
    return [mix[kind] / sum(mix.values()) for kind in DEFENCES]


def times_seen(state: State, team: Team, calls: list[Call]) -> int:
    """How often `team` has made a call of one of these kinds at such a moment."""
    seen = team.habits.get(state.situation, {})
    return sum(seen.get(kind, 0) for kind in {call.kind for call in calls})


def expected(state: State, team: Team, calls: list[Call], likely: list[float], memory: float) -> list[float]:
    """Move the `likely` shares of some calls towards how often `team` has made calls of their kinds."""
    seen = team.habits.get(state.situation)
    if not seen or not memory:
        return likely
    of_kind: defaultdict[Kind, float] = defaultdict(float)
    for call, share in zip(calls, likely, strict=True):
        of_kind[call.kind] += share
    weights = [
        share * (_FIRST_IMPRESSION + memory * seen.get(call.kind, 0) / of_kind[call.kind])
        for call, share in zip(calls, likely, strict=True)
    ]
    total = sum(weights)
    return [weight / total for weight in weights]
