"""Whether a side has a habit, going by the calls of it that have been revealed."""

from rugby.engine.calls import Call, Kind
from rugby.engine.matchups import MOVE_OF, Move
from rugby.engine.state import Moment, State
from rugby.engine.team import Team

# What a rival can read of a call: its move with the ball in hand, and otherwise its kind.
Family = Move | Kind

_FAMILIES: dict[str, Family] = {kind: MOVE_OF.get(kind, kind) for kind in Kind}
_SELDOM_CALLED = (Move.KICK, Kind.DROP_BACK)
_SELDOM = 0.2  # how often a side that mixes well calls one of those, against any other
# A habit is a share of the calls that go to one family whatever else is on. Beside each share are the odds
# of such a habit before any call is seen, and what is added to them if the club's style points to it.
_HABITS = ((0.35, 0.02, 0.22), (0.85, 0.01, 0.01))
_MOST_CALLS = 100  # More add nothing to a certainty, and could overflow a float.


def family(state: State, call: Call) -> Family:
    return _FAMILIES[call.kind] if state.moment is Moment.BALL_IN_HAND else call.kind


def times_called(state: State, team: Team, families: list[Family]) -> dict[Family, int]:
    """How often `team` has called each of these at such a moment."""
    times = dict.fromkeys(families, 0)
    in_hand = state.moment is Moment.BALL_IN_HAND
    for kind, seen in team.habits.get(state.situation, {}).items():
        if (one := _FAMILIES[kind] if in_hand else Kind(kind)) in times:
            times[one] += seen
    return times


def chances_of_habits(times: dict[Family, int], scouted: Family | None) -> dict[Family, float]:
    """For each family, the chance that the side which made these calls has a habit of it, by Bayes' rule."""
    weights = {one: _SELDOM if one in _SELDOM_CALLED else 1.0 for one in times}
    total, calls, odds = sum(weights.values()), sum(times.values()), dict.fromkeys(times, 0.0)
    for one, seen in times.items():
        usual = weights[one] / total
        for share, before, if_scouted in _HABITS:
            evidence = _evidence(share, usual, seen, calls)
            odds[one] += (before * weights[one] + if_scouted * (one is scouted)) * evidence
    whole = 1 + sum(odds.values())
    return {one: part / whole for one, part in odds.items()}


def chance_of_a_habit(seen: int, calls: int) -> float:
    """Of doing one thing, seen so many times, that a side which mixes well does in a third of its calls."""
    odds = sum(before * _evidence(share, 1 / 3, seen, calls) for share, before, _ in _HABITS)
    return odds / (1 + odds)


def _evidence(share: float, usual: float, seen: int, calls: int) -> float:
    """How much likelier the calls are with a habit of that share than with none."""
    return (share / usual + 1 - share) ** min(seen, _MOST_CALLS) * (1 - share) ** (calls - seen)
