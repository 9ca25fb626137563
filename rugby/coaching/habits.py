"""Whether a side has a habit, going by the calls of it that have been revealed."""

from functools import lru_cache
from math import exp, lgamma

from rugby.engine.calls import Call, Kind
from rugby.engine.matchups import MOVE_OF, Move
from rugby.engine.state import Moment, State
from rugby.engine.team import Team

# What a rival can read of a call: its move with the ball in hand, and otherwise its kind.
Family = Move | Kind

_FAMILIES: dict[str, Family] = {kind: MOVE_OF.get(kind, kind) for kind in Kind}
# A side that mixes well makes each family about as often as these weights say, give or take.
_USUAL, _SELDOM = 0.31, 0.07
_SELDOM_CALLED = (Move.KICK, Kind.DROP_BACK)
# How closely each kind of manager keeps to those weights, as a number of calls: see `chance_of_a_habit`.
_MIXES_WELL, _HAS_HABITS = 30.0, 2.0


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


def likely_shares(times: dict[Family, int]) -> dict[Family, float]:
    """How often a side with habits will call each family next."""
    weights = {one: seen + _HAS_HABITS * _weight(one) for one, seen in times.items()}
    total = sum(weights.values())
    return {one: weight / total for one, weight in weights.items()}


def chance_of_a_habit(times: dict[Family, int], suspicion: float) -> float:
    """That these counts come from a side with habits, where `suspicion` is that chance before any call.

    It is Bayes' rule between two Dirichlet-multinomial models: one whose shares stay near the usual ones,
    and one whose shares may be anything.
    """
    odds = (
        suspicion / (1 - suspicion) * _evidence(tuple([(_weight(one), seen) for one, seen in times.items()]))
    )
    return odds / (1 + odds)


def _weight(one: Family) -> float:
    return _SELDOM if one in _SELDOM_CALLED else _USUAL


@lru_cache(maxsize=8192)
def _evidence(counts: tuple[tuple[float, int], ...]) -> float:
    weights, calls = map(sum, zip(*counts, strict=True))

    def log_likelihood(closeness: float) -> float:
        each = sum(lgamma(closeness * weight + seen) - lgamma(closeness * weight) for weight, seen in counts)
        return each + lgamma(closeness * weights) - lgamma(closeness * weights + calls)

    return exp(min(log_likelihood(_HAS_HABITS) - log_likelihood(_MIXES_WELL), 50))
