"""The computer manager. It is given what any seat may see, the state, and randomness of its own.

Every level starts from the mix of calls that can't be exploited. It then departs from that in up to three
ways: it calls loosely, it leans towards the answer to a rival's habit, and it has habits of its own.
"""

from enum import StrEnum
from math import exp
from random import Random

from msgspec import Struct

from rugby.coaching import habits
from rugby.coaching.standing_orders import contact_order, replacements
from rugby.coaching.style import Style, after_punishment, club_style
from rugby.coaching.values.model import Model
from rugby.coaching.values.payoff_matrix import PayoffMatrix, SideOfMatrix
from rugby.engine.calls import Call, IllegalCallError, Kind, Orders
from rugby.engine.legal import has_call, legal_calls, replies
from rugby.engine.moves.players_choice import kicking_it_out_wins
from rugby.engine.state import Moment, State
from rugby.engine.team import Side


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    MASTER = "master"


class Ability(Struct, frozen=True):
    """How a level departs from the best mix. Worths are in tries."""

    loose_share: float  # the share of its calls that are drawn by their worth, and not from the best mix
    looseness: float  # among those, a call worth this much less than the best is about a third as likely
    lean: float  # the share of its calls that answer a rival's habit, once it is sure of one
    habit_share: float  # the share of its calls with the ball in hand that are its club's favourite
    patience: int | None = None  # see `style.after_punishment`; with None its habits never change


ABILITIES = {
    Level.EASY: Ability(loose_share=1.0, looseness=0.15, lean=0.0, habit_share=0.7),
    Level.MEDIUM: Ability(loose_share=1.0, looseness=0.08, lean=0.3, habit_share=0.5, patience=6),
    Level.HARD: Ability(loose_share=0.8, looseness=0.06, lean=1.0, habit_share=0.35),
    Level.MASTER: Ability(loose_share=0.0, looseness=0.026, lean=1.0, habit_share=0.0),
}
# It drops a habit where that would cost this much, as when only a drop goal can win the match.
_TOO_COSTLY = 0.15


class Computer:
    def __init__(self, level: Level = Level.HARD, model: Model | None = None) -> None:
        self.level, self._model = level, model

    def call(self, state: State, side: Side, rng: Random) -> Call:
        mix = self.mix(state, side)
        return rng.choices(list(mix), list(mix.values()))[0]

    def mix(self, state: State, side: Side) -> dict[Call, float]:
        """How often it would make each call here."""
        if not has_call(state, side):
            raise IllegalCallError(f"{state.teams[side].name} have no call to make now.")
        if side is not state.attacking and not replies(state):
            return {legal_calls(state, side)[0]: 1.0}
        if side is state.attacking and kicking_it_out_wins(state):
            return {Call(Kind.KICK_TOUCH): 1.0}
        matrix, ability = self.payoffs(state), ABILITIES[self.level]
        if not matrix.replies:
            # At a restart or a penalty the choices are close, and even Master varies among those that are.
            shares = _favouring([gain for (gain,) in matrix.gains], ability.looseness)
            return dict(zip(matrix.calls, shares, strict=True))
        own = matrix.seen_by(side)
        shares = own.best_mix
        if ability.loose_share:
            shares = _blend(shares, _favouring(own.worths, ability.looseness), ability.loose_share)
        if ability.lean:
            shares = _leaning(state, side, own, shares, ability)
        if ability.habit_share and state.moment is Moment.BALL_IN_HAND:
            favourite = self.style_now(state, side).favourite(side is state.attacking)
            shares = _by_habit(state, own, shares, favourite, ability)
        return dict(zip(own.calls, shares, strict=True))

    def orders(self, state: State, side: Side) -> Orders:
        if self.level is Level.EASY:
            return Orders()
        return Orders(contact_order(state, side), replacements(state.rules, state.teams[side]))

    def payoffs(self, state: State) -> PayoffMatrix:
        """Only Master looks beyond the best runner for each move."""
        return PayoffMatrix.of(state, self._model, every_call=self.level is Level.MASTER)

    def style(self, state: State, side: Side) -> Style:
        """The habits with which it starts a match. Its rival is told of them."""
        return club_style(state.teams[side]) if ABILITIES[self.level].habit_share else Style(None, None)

    def style_now(self, state: State, side: Side) -> Style:
        style, patience = self.style(state, side), ABILITIES[self.level].patience
        return style if patience is None else after_punishment(style, state, side, patience)


def _leaning(
    state: State, side: Side, own: SideOfMatrix, shares: list[float], ability: Ability
) -> list[float]:
    """Answer each habit that the rival may have, as often as it is likely.

    The lean grows smoothly with the evidence, so a rival who feigns a habit pays for it as they go.
    """
    # Of the calls of one family, the rival is expected to make the one that is worth most to them.
    columns: dict[habits.Family, int] = {}
    for column in sorted(range(len(own.theirs)), key=own.their_worths.__getitem__):
        columns[habits.family(state, own.theirs[column])] = column
    rival = state.teams[side.other]
    times = habits.times_called(state, rival, list(columns))
    if not any(times.values()):
        return shares
    chances = habits.chances_of_habits(times, club_style(rival).favourite(side is not state.attacking))
    kept = 1 - ability.lean * sum(chances.values())
    leaning = [share * kept for share in shares]
    for family, chance in chances.items():
        # The best answer if half of their calls are that one, and the rest are well mixed.
        gains = [row[columns[family]] + worth for row, worth in zip(own.gains, own.worths, strict=True)]
        leaning[first_best(gains)] += ability.lean * chance
    return leaning


def _by_habit(
    state: State, own: SideOfMatrix, shares: list[float], favourite: habits.Family | None, ability: Ability
) -> list[float]:
    rows = [row for row, call in enumerate(own.calls) if habits.family(state, call) is favourite]
    if not rows:
        return shares
    best = rows[first_best([own.worths[row] for row in rows])]
    if own.worths[best] < -_TOO_COSTLY:
        return shares
    return _blend(shares, [float(row == best) for row in range(len(shares))], ability.habit_share)


def first_best(gains: list[float]) -> int:
    """A best mix leaves several calls level. Rounding errors, which vary by machine, mustn't choose."""
    level = max(gains) - 1e-9
    return next(at for at, gain in enumerate(gains) if gain >= level)


def _blend(shares: list[float], others: list[float], weight: float) -> list[float]:
    return [share + weight * (other - share) for share, other in zip(shares, others, strict=True)]


def _favouring(values: list[float], looseness: float) -> list[float]:
    """Shares that favour the higher values without ever ruling one out."""
    best = max(values)
    weights = [exp(max((value - best) / looseness, -50)) for value in values]
    total = sum(weights)
    return [weight / total for weight in weights]
