"""Turns a simulated match into arrays for fitting the model. It needs NumPy."""

from itertools import pairwise
from random import Random

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from rugby.coaching.coaches import LEVELS
from rugby.coaching.computer import Computer, Level
from rugby.coaching.simulation import Fixture, turns_of
from rugby.coaching.values import strength
from rugby.coaching.values.model import TERMS, Model
from rugby.coaching.values.payoff_matrix import PayoffMatrix, win_probability
from rugby.coaching.values.play_endings import Ending
from rugby.coaching.values.scoreline import Scoreboard
from rugby.engine import events as e
from rugby.engine.calls import Call, Kind
from rugby.engine.legal import legal_calls
from rugby.engine.odds import call_odds
from rugby.engine.outcomes import GoalAttempt
from rugby.engine.rules import laws
from rugby.engine.state import Moment, State
from rugby.engine.team import Side

KINDS = list(Kind)
ENDING_TERMS = len(Ending) * TERMS
# About what it is worth for a call to come off, in tries.
_COMING_OFF = {Moment.BALL_IN_HAND: 0.5, Moment.LINE_BREAK: 0.7}
_COMING_OFF_AT_A_SET_PLAY = 0.2
_EXPLORING = 0.04  # This share of calls is made at random, so that the rare ones are measured too.


class Try(Struct, frozen=True):
    advantages: list[float]  # the scorers'
    after_conceding: bool | None  # None for the first try of a match
    converted: bool


class TrainingData(Struct, frozen=True):
    """From one match. Each array has a row for each turn."""

    scoreboards: list[Scoreboard]
    home_attacks: NDArray[np.bool_]
    explored: NDArray[np.bool_]  # a call was made at random
    advantages: NDArray[np.float32]
    # How much of each ending's terms, and then of each kind of call, goes into the attack's gain:
    played: NDArray[np.float32]  # for the two calls that were made
    best: NDArray[np.float32]  # and for the best mixes
    luck: NDArray[np.float32]  # see `_luck`
    result: float  # the home side's share of the win
    tries: list[Try]
    seconds: int
    overtimes: list[int]


class _Explorer(Computer):
    def __init__(self, level: Level, model: Model) -> None:
        super().__init__(level, model)
        self.explored: set[int] = set()

    def payoffs(self, state: State) -> PayoffMatrix:
        return PayoffMatrix.of(state, self._model)

    def call(self, state: State, side: Side, rng: Random) -> Call:
        if rng.random() < _EXPLORING:
            self.explored.add(state.turn)
            return rng.choice(legal_calls(state, side)[:-1])
        return super().call(state, side, rng)


def training_data_of(model: Model, fixture: Fixture) -> TrainingData:
    """Both sides are played by `model`, at the level that the fixture's home coach names."""
    computer = _Explorer(LEVELS[fixture.home_coach], model)
    turns, matrices = [], []
    for state, events in turns_of(fixture, (computer, computer)):
        turns.append((state, events))
        matrices += [] if state.over else [computer.payoffs(state)]

    played, best, luck = [], [], []
    for matrix, (_, (revealed, *_)) in zip(matrices, turns[1:], strict=True):
        assert isinstance(revealed, e.Revealed)
        luck.append(_luck(matrix, revealed))
        column = matrix.replies.index(revealed.reply) if revealed.reply else 0
        played.append(_amounts(matrix, [(matrix.calls.index(revealed.call), column, 1.0)]))
        rows, columns = enumerate(matrix.best.rows), list(enumerate(matrix.best.columns))
        best.append(_amounts(matrix, [(i, j, a * b) for i, a in rows for j, b in columns if a * b > 0]))
    *states, last = (state for state, _ in turns)
    ends = (event for _, events in turns for event in events if isinstance(event, e.PeriodEnded | e.FullTime))
    return TrainingData(
        [Scoreboard.of(state) for state in states],
        np.array([state.attacking is Side.HOME for state in states]),
        np.array([state.turn in computer.explored for state in states]),
        np.array([strength.advantages(state) for state in states], np.float32),
        np.array(played, np.float32),
        np.array(best, np.float32),
        np.array(luck, np.float32),
        win_probability(last),
        _tries(turns),
        last.elapsed,
        [end.clock - last.rules.half_seconds for end in ends if end.period <= laws.HALVES],
    )


def _luck(matrix: PayoffMatrix, revealed: e.Revealed) -> float:
    """Roughly what the home side gained because the call came off or didn't, as a share of the win.

    Its mean is exactly zero, so taking it out of a turn's change biases nothing. It halves the noise, and
    so the matches that a fit needs (a control variate).
    """
    state = matrix.state
    surprise = revealed.came_off - float(call_odds(state, revealed.call, revealed.reply).chance)
    worth = _COMING_OFF.get(state.moment, _COMING_OFF_AT_A_SET_PLAY) * matrix.a_try
    return surprise * worth * (1 if state.attacking is Side.HOME else -1)


def _amounts(matrix: PayoffMatrix, cells: list[tuple[int, int, float]]) -> list[float]:
    """For a mix of cells, each given as its row, its column and how often it is played."""
    endings, calls = [0.0] * ENDING_TERMS, [0.0] * len(KINDS)
    for row, column, often in cells:
        for call in (matrix.calls[row], *matrix.replies[column : column + 1]):
            calls[KINDS.index(call.kind)] += often
        for ending, chance, x in matrix.forecasts[row][column]:
            for power in range(TERMS):
                endings[ending * TERMS + power] += often * chance * (x / laws.HALFWAY - 1) ** power
    return endings + calls


def _tries(turns: list[tuple[State, list[e.Event]]]) -> list[Try]:
    """The sides are taken as they stood at the last kick-off, since scoring is itself tiring."""
    tries: list[Try] = []
    kick_off, last_scorers = turns[0][0], None
    for (before, _), (after, events) in pairwise(turns):
        for side in (event.side for event in events if isinstance(event, e.TryScored)):
            sign = 1 if side is kick_off.attacking else -1
            advantages = [sign * advantage for advantage in strength.advantages(kick_off)]
            advantages[-1] = len(before.teams[side].playing()) - len(before.teams[side.other].playing())
            kicks = [event for event in events if isinstance(event, e.KickedAtGoal)]
            converted = any(kick.attempt is GoalAttempt.CONVERSION and kick.points for kick in kicks)
            tries.append(
                Try(advantages, None if last_scorers is None else side is not last_scorers, converted)
            )
            last_scorers = side
        kick_off = after if after.moment is Moment.KICK_OFF else kick_off
    return tries
