"""What the ways a move can end are worth to the side with the ball, given the score and the clock.

Values are chances of winning, rescaled so that conceding the next try is -1 and scoring it is +1.
"""

from math import exp, sqrt

from rugby.engine.outcomes import GoalAttempt
from rugby.engine.pitch.geometry import clamp, from_touch
from rugby.engine.rules import laws
from rugby.engine.state import State

# Rules of thumb, read from simulated matches. With the ball on its own line a side scores next this often,
# and each metre adds to that what it takes from the other side's chance.
_SCORES_NEXT = 0.46
_CONCEDES_NEXT = 0.53
_PER_METRE = 0.003
_EXCHANGE_SECONDS = 60  # until that next score, its kick included
_LEAD_PER_ROOT_SECOND = 0.26  # the spread of the points still to come
_CONVERTED = 0.64
_KEPT_IN_CONTACT = 0.73
_KEPT_AFTER_A_SPILL = 0.6
_BREAK_SCORES = 0.37
_BREAK_SCORES_PER_METRE = 0.002
_OWN_SET_PIECE = 0.59


class Outlook:
    def __init__(self, state: State) -> None:
        self._rules = rules = state.rules
        lead, left = state.lead, state.seconds_left + (rules.half_seconds if state.period == 1 else 0)
        if state.sudden_death:
            scored, conceded, goal, level, stopped, time = 1.0, 0.0, 1.0, 0.5, 0.5, 1.0
        else:
            later = left - _EXCHANGE_SECONDS
            scored, conceded = _after_a_try(lead, 1, later), _after_a_try(lead, -1, later)
            goal = _share(
                lead + laws.GOAL_POINTS[GoalAttempt.PENALTY_GOAL], left - rules.seconds.penalty_goal
            )
            level, stopped = _share(lead, later), _share(lead, left)
            time = clamp(state.seconds_left / (1.5 * _EXCHANGE_SECONDS), 0, 1)
        middle, half = (scored + conceded) / 2, (scored - conceded) / 2
        self.goal = (goal - middle) / half
        # After time a dead ball ends the half, and with it the chances of both sides.
        self._stopped = (stopped - middle) / half if state.seconds_left <= 0 else None
        level = (level - middle) / half
        up, down = 1 - level, 1 + level
        first, second = 0.65 + 0.35 * time, 0.3 + 0.7 * time  # the side without the ball needs longer
        far = laws.LENGTH * _PER_METRE
        self._keep = level + up * first * _SCORES_NEXT - down * second * _CONCEDES_NEXT
        self._keep_slope = (up * first + down * second) * _PER_METRE
        self._lose = level + up * second * (_CONCEDES_NEXT - far) - down * first * (_SCORES_NEXT + far)
        self._lose_slope = (up * second + down * first) * _PER_METRE

    def keep(self, x: float) -> float:
        return self._keep + self._keep_slope * x

    def lose(self, x: float) -> float:
        return self._lose + self._lose_slope * x

    def contested(self, x: float, kept: float) -> float:
        return kept * (self._keep + self._keep_slope * x) + (1 - kept) * (self._lose + self._lose_slope * x)

    def own_set_piece(self, x: float) -> float:
        return self.contested(x, _OWN_SET_PIECE)

    def their_set_piece(self, x: float) -> float:
        return self.contested(x, 1 - _OWN_SET_PIECE) if self._stopped is None else self._stopped

    def spilled(self, x: float) -> float:
        return self.contested(x - laws.PASS_BACK_METRES[0], _KEPT_AFTER_A_SPILL)

    def tackled(self, x: float, y: float) -> float:
        if x >= laws.LENGTH:
            grounded = self._rules.grounding_percent / 100
            return grounded + (1 - grounded) * self.own_set_piece(laws.LENGTH - laws.FIVE_METRES)
        if x <= 0:
            return self.their_set_piece(laws.FIVE_METRES)
        value = self.contested(x, _KEPT_IN_CONTACT)
        if from_touch(y) <= self._rules.near_touch_metres:
            value += (self.their_set_piece(x) - value) * self._rules.into_touch_percent / 100
        return value

    def through(self, x: float, covered: bool = False) -> float:
        """A runner at `x` with only the Sweeper to beat, who is `covered` if a man has dropped back."""
        if x >= laws.LENGTH:
            return 1.0
        scores = (
            _BREAK_SCORES + _BREAK_SCORES_PER_METRE * x - covered * self._rules.drop_back_sweeper_points / 60
        )
        return scores + (1 - scores) * self.contested(
            min(x + laws.FIVE_METRES, laws.LENGTH), _KEPT_IN_CONTACT
        )

    def intercepted(self, x: float) -> float:
        scores = _BREAK_SCORES + _BREAK_SCORES_PER_METRE * (laws.LENGTH - x)
        return -scores + (1 - scores) * self.contested(x - laws.TEN_METRES, 1 - _KEPT_IN_CONTACT)


def _share(lead: int, seconds: int) -> float:
    """Of the match points. A sliver for the margin keeps a side trying in a match that is decided."""
    if seconds <= 0:
        share = 0.5 if lead == 0 else float(lead > 0)
    else:
        share = 1 / (1 + exp(clamp(-lead / (_LEAD_PER_ROOT_SECOND * sqrt(seconds)), -30, 30)))
    return share + lead / 1000


def _after_a_try(lead: int, sign: int, seconds: int) -> float:
    unconverted = lead + sign * laws.TRY_POINTS
    converted = unconverted + sign * laws.GOAL_POINTS[GoalAttempt.CONVERSION]
    return _CONVERTED * _share(converted, seconds) + (1 - _CONVERTED) * _share(unconverted, seconds)
