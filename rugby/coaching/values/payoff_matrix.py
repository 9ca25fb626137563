"""A turn's payoff matrix: what each call is worth against each reply, and the best mixes of calls."""

from functools import cached_property, lru_cache
from operator import mul, sub

from msgspec import Struct

from rugby.coaching.values import matrix_game, strength
from rugby.coaching.values.call_forecasts import forecasts
from rugby.coaching.values.model import OCCASIONS, TERMS, Model, lateness, model_for
from rugby.coaching.values.play_endings import Ending
from rugby.coaching.values.scoreline import Scoreboard, stakes
from rugby.coaching.values.shortlist import shortlist
from rugby.engine.calls import Call
from rugby.engine.legal import replies
from rugby.engine.lookahead import look_ahead
from rugby.engine.rules import laws
from rugby.engine.state import State
from rugby.engine.team import Side


class SideOfMatrix(Struct, frozen=True):
    """A turn as one side sees it. All worths are in tries."""

    calls: list[Call]
    theirs: list[Call]
    gains: list[list[float]]  # this side's, with a row for each of its calls
    best_mix: list[float]
    their_best_mix: list[float]
    # What each call gains on the turn's value against the other side's best mix, which is never above zero.
    worths: list[float]
    their_worths: list[float]


class PayoffMatrix:
    """It is made from the state alone, which any seat may see.

    `gains[call][reply]` is for the attack, in tries; where the other side has no say, each row has one
    number. `home_share` turns a gain into the home side's share of the win.
    """

    def __init__(self, state: State, model: Model | None = None, every_call: bool = True) -> None:
        model = model or model_for(state.rules)
        self.state, self._model = state, model
        ahead = look_ahead(state) if every_call else shortlist(look_ahead(state))
        self.calls, self.replies, self.forecasts = ahead.calls, replies(state), forecasts(ahead)

        edge = sum(map(mul, model.strength.values(), strength.advantages(state)))
        board = Scoreboard.of(state)
        at_stake = stakes(model.scoring, state.rules, board, edge)
        self.level = at_stake.level
        self.a_try = (at_stake.try_scored + at_stake.try_conceded) / 2  # as a share of the win
        self.skew = at_stake.try_scored / self.a_try - 1
        self.lateness = lateness(board)
        # What points on the board are worth is known. The fitted terms add only what follows them.
        self.scores = {Ending.TRY: 1 + self.skew, Ending.GOAL: at_stake.goal / self.a_try}
        self.gains = self._gains(model)

    @staticmethod
    def of(state: State, model: Model | None = None, every_call: bool = True) -> "PayoffMatrix":
        """The last ones are kept, since both sides of a turn ask. No state is changed once made."""
        model, last = model or model_for(state.rules), _latest.get(every_call)
        if last is None or last.state is not state or last._model is not model:
            last = _latest[every_call] = PayoffMatrix(state, model, every_call)
        return last

    @cached_property
    def best(self) -> matrix_game.Solution:
        """The mixes of calls (rows) and replies (columns) that can't be exploited, and their gain."""
        return matrix_game.solve(self.gains)

    def seen_by(self, side: Side) -> SideOfMatrix:
        return self._sides[side is not self.state.attacking]

    @cached_property
    def _sides(self) -> tuple[SideOfMatrix, SideOfMatrix]:
        best, gains = self.best, self.gains
        losses = [[-gain for gain in column] for column in zip(*gains, strict=True)]
        attacks = [sum(map(mul, row, best.columns)) - best.value for row in gains]
        defences = [sum(map(mul, row, best.rows)) + best.value for row in losses]
        return (
            SideOfMatrix(self.calls, self.replies, gains, best.rows, best.columns, attacks, defences),
            SideOfMatrix(self.replies, self.calls, losses, best.columns, best.rows, defences, attacks),
        )

    def gain_of(self, call: Call, reply: Call | None) -> float:
        return self.gains[self.calls.index(call)][self.replies.index(reply) if reply else 0]

    def home_share(self, gain: float) -> float:
        """Since the endings' worth is fitted, it may be a hair outside 0 to 1 in a match that is decided."""
        share = self.level + self.a_try * gain
        return share if self.state.attacking is Side.HOME else 1 - share

    def _gains(self, model: Model) -> list[list[float]]:
        skew, (even, skewed) = self.skew, _terms(model, *self.lateness)
        terms = [one + skew * other for one, other in zip(even, skewed, strict=True)]
        a_metre = [term / laws.HALFWAY for term in terms[1::TERMS]]
        on_own_line = list(map(sub, terms[::TERMS], terms[1::TERMS]))
        for ending, worth in self.scores.items():
            on_own_line[ending] += worth
        extras, gains = [model.calls[reply.kind] for reply in self.replies] or [0.0], []
        for call, row in zip(self.calls, self.forecasts, strict=True):
            own, gains_of_call = model.calls[call.kind], []
            for forecast, gain in zip(row, extras, strict=True):
                for ending, chance, x in forecast:
                    gain += chance * (on_own_line[ending] + x * a_metre[ending])
                gains_of_call.append(own + gain)
            gains.append(gains_of_call)
        return gains


_latest: dict[bool, PayoffMatrix] = {}


def win_probability(state: State) -> float:
    """The share of the win that the home side can expect if both call well; a draw is half."""
    if state.over:
        return 0.5 if state.winner is None else float(state.winner is Side.HOME)
    matrix = PayoffMatrix.of(state)
    return min(max(matrix.home_share(matrix.best.value), 0.001), 0.999)


@lru_cache(maxsize=512)
def _terms(model: Model, late: float, over: float) -> tuple[list[float], list[float]]:
    """The endings' terms at this point of a half: without the skew, and for each unit of it."""
    tables = [model.endings[occasion] for occasion in OCCASIONS]
    even, skewed = (
        [always + late * if_late + over * if_over for always, if_late, if_over in zip(*three, strict=True)]
        for three in (tables[:3], tables[3:])
    )
    return even, skewed
