"""Choosing a day's situation by simulation, in steps of about a second.

Each candidate is played out by a coach who follows the scouting and by one who ignores it. It is dropped as
soon as it looks weak, and chosen only once the gap between them is clearly above the target.
"""

from datetime import date
from itertools import count
from math import sqrt

from msgspec import Struct

from rugby.practice.coaches import MixingCoach, ScoutingCoach
from rugby.practice.daily.play_outs import CALLS, on_fresh_dice
from rugby.practice.daily.situations import Candidate, Objective, Situation, candidate

TARGET = 0.25  # how much more often the coach who follows the scouting must win
# The first candidate to pass has probably been lucky, so it must clear the target with room to spare.
_SAFE_GAP, _STANDARD_ERRORS = TARGET + 0.04, 2.2
_PROMISING_GAP = 0.36
_FIRST_BATCH, _BATCH, _MOST_PAIRS = 30, 70, 310
_MOST_TOO_LONG = 0.2  # of the play-outs
_OBJECTIVES = (Objective.CHASE, Objective.HOLD_ON, Objective.CHASE, Objective.BREAK_THE_TIE)


class Search(Struct, frozen=True):
    """Which candidate is on trial, and how it has done so far."""

    number: int = 0
    pairs: int = 0  # of play-outs, one by each coach
    scouting_wins: int = 0
    mixing_wins: int = 0
    calls: int = 0
    too_long: int = 0

    @property
    def gap(self) -> float:
        return (self.scouting_wins - self.mixing_wins) / self.pairs

    @property
    def standard_error(self) -> float:
        shares = self.scouting_wins / self.pairs, self.mixing_wins / self.pairs
        return sqrt(sum(share * (1 - share) for share in shares) / self.pairs)


def objective_on(day: date) -> Objective:
    return _OBJECTIVES[day.toordinal() % len(_OBJECTIVES)]


def advance(objective: Objective, seed: str, search: Search) -> Search | Candidate:
    """One step. Call it again with the search that it returns, until it returns a candidate."""
    found = ((number, candidate(objective, f"{seed}-{number}")) for number in count(search.number))
    number, on_trial = next((number, one) for number, one in found if one)
    search = _play_batch(on_trial.situation, on_trial.seed, search if search.pairs else Search(number))
    play_outs = 2 * search.pairs
    right_length = (
        search.calls > (CALLS.start + 1) * play_outs and search.too_long <= _MOST_TOO_LONG * play_outs
    )
    if not right_length or search.gap < _PROMISING_GAP:
        return Search(number + 1)
    if search.pairs > _FIRST_BATCH and search.gap - _STANDARD_ERRORS * search.standard_error >= _SAFE_GAP:
        return on_trial
    return search if search.pairs < _MOST_PAIRS else Search(number + 1)


def _play_batch(situation: Situation, seed: str, so_far: Search) -> Search:
    numbers = range(so_far.pairs, so_far.pairs + (_BATCH if so_far.pairs else _FIRST_BATCH))
    scouting, mixing = (
        [on_fresh_dice(situation, coach, f"{seed}:{number}") for number in numbers]
        for coach in (ScoutingCoach(situation.habits), MixingCoach())
    )
    calls = [one.calls for one in scouting + mixing]
    return Search(
        so_far.number,
        numbers.stop,
        so_far.scouting_wins + sum(one.won for one in scouting),
        so_far.mixing_wins + sum(one.won for one in mixing),
        so_far.calls + sum(calls),
        so_far.too_long + sum(made >= CALLS.stop for made in calls),
    )
