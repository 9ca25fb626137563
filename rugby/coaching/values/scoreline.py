"""What a lead is worth with so long to go, if the rest of the match were only tries arriving by chance."""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from math import exp, floor, log

from msgspec import Struct

from rugby.engine.outcomes import GoalAttempt
from rugby.engine.pitch.geometry import clamp
from rugby.engine.rules import laws
from rugby.engine.rules.edition import Edition
from rugby.engine.state import State

_STEP_SECONDS = 10
_RESTART_STEPS = 6  # after a try, no other can be scored for this long
_BIGGEST_LEAD = 60
_EDGE_STEP, _BIGGEST_EDGE = 0.25, 4.0
_LONGEST_MATCH_STEPS = 110
_TIME_TO_SCORE = 8  # seconds, for a try that the coming move would bring
_CONVERSION, _GOAL = laws.GOAL_POINTS[GoalAttempt.CONVERSION], laws.GOAL_POINTS[GoalAttempt.PENALTY_GOAL]
# Keeps a side trying in a match that is decided.
_LEAST_WORTH = 0.001


class Scoring(Struct, frozen=True):
    """How tries arrive. It is measured in simulated matches, and the times then fitted to their results."""

    seconds_a_try: float
    converted: float
    receivers_score_next: float  # the share of tries that go to the side that has just conceded
    overtime: float  # the seconds by which a half outlasts the hooter


class Scoreboard(Struct, frozen=True):
    lead: int  # of the side with the ball
    period: int
    seconds_left: int

    @classmethod
    def of(cls, state: State) -> "Scoreboard":
        return cls(state.lead, state.period, state.seconds_left)

    @property
    def sudden_death(self) -> bool:
        return self.period > laws.HALVES


class Stakes(Struct, frozen=True):
    """Shares of the win, for the side with the ball."""

    level: float  # if it were anyone's ball
    try_scored: float  # what a try now would add to that
    try_conceded: float  # and what one against would take away
    goal: float  # what three points would add


def stakes(scoring: Scoring, rules: Edition, board: Scoreboard, edge: float) -> Stakes:
    """`edge` is the log-odds that any one try goes to the side with the ball, by the squads alone."""
    edge = clamp(edge, -_BIGGEST_EDGE, _BIGGEST_EDGE)
    if board.sudden_death:
        level = _logistic(edge)
        return Stakes(level, 1 - level, level, 1 - level)

    lead, left = board.lead, board.seconds_left
    second_half = rules.half_seconds + scoring.overtime if board.period < laws.HALVES else 0
    lower = floor(edge / _EDGE_STEP)
    higher = edge / _EDGE_STEP - lower
    weaker, stronger = _table(scoring, lower), _table(scoring, lower + 1)

    def moment(after: float) -> tuple[int, float]:
        """The step of the tables that lies `after` seconds from now, and how far towards the next it is."""
        seconds = left - after
        playing = seconds + min(seconds, scoring.overtime) if seconds > 0 else 0
        step, later = divmod(min((playing + second_half) / _STEP_SECONDS, _LONGEST_MATCH_STEPS - 1), 1)
        return int(step), later

    def share(lead: int, when: tuple[int, float], conceded: bool) -> float:
        (at, later), column = when, int(clamp(lead, -_BIGGEST_LEAD, _BIGGEST_LEAD)) + _BIGGEST_LEAD
        low, high = weaker[conceded], stronger[conceded]
        now = low[at][column] + higher * (high[at][column] - low[at][column])
        then = low[at + 1][column] + higher * (high[at + 1][column] - low[at + 1][column])
        return now + later * (then - now)

    at_once, converted = moment(0), moment(_TIME_TO_SCORE + rules.seconds.conversion)

    def after_a_try(sign: int) -> float:
        bare = lead + sign * laws.TRY_POINTS
        missed = share(bare, converted, sign < 0)
        return missed + scoring.converted * (share(bare + sign * _CONVERSION, converted, sign < 0) - missed)

    level = (share(lead, at_once, True) + share(lead, at_once, False)) / 2
    goal = share(lead + _GOAL, moment(rules.seconds.penalty_goal), False) - level
    scored, conceded = after_a_try(1) - level, level - after_a_try(-1)
    return Stakes(level, max(scored, _LEAST_WORTH), max(conceded, _LEAST_WORTH), goal)


@lru_cache(maxsize=64)
def _table(scoring: Scoring, edge_steps: int) -> list[list[Sequence[float]]]:
    """A side's share of the win, as `[whether it conceded last][steps of time left][lead]`."""
    leads = range(-_BIGGEST_LEAD, _BIGGEST_LEAD + 1)
    result = [0.5 if lead == 0 else float(lead > 0) for lead in leads]
    scored_last, conceded_last = [result], [result]
    comes = _STEP_SECONDS / max(scoring.seconds_a_try - (_RESTART_STEPS - 1) * _STEP_SECONDS, _STEP_SECONDS)
    receiving = log(scoring.receivers_score_next / (1 - scoring.receivers_score_next))
    for step in range(1, _LONGEST_MATCH_STEPS + 1):
        restart = max(step - _RESTART_STEPS, 0)
        ours = _after_a_try(scoring, scored_last[restart])
        theirs = _after_a_try(scoring, conceded_last[restart][::-1])[::-1]
        for shares, advantage in ((scored_last, -receiving), (conceded_last, receiving)):
            wins_it = _logistic(edge_steps * _EDGE_STEP + advantage)
            shares.append(
                [
                    (1 - comes) * no_try + comes * (wins_it * scores + (1 - wins_it) * concedes)
                    for no_try, scores, concedes in zip(shares[-1], ours, theirs, strict=True)
                ]
            )
    # As lists of floats, a table would take nearly a megabyte, and a server comes to hold dozens.
    return [[array("d", row) for row in rows] for rows in (scored_last, conceded_last)]


def _after_a_try(scoring: Scoring, by_lead: list[float]) -> list[float]:
    bare, converted = laws.TRY_POINTS, laws.CONVERTED_TRY_POINTS
    beyond = by_lead + by_lead[-1:] * converted
    return [
        missed + scoring.converted * (kicked - missed)
        for missed, kicked in zip(beyond[bare:], beyond[converted:], strict=False)
    ]


def _logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))
