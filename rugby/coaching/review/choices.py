"""The call that each side made in a turn, beside those that it could have made."""

from enum import StrEnum, auto
from operator import mul

from msgspec import Struct

from rugby.coaching.values.payoff_matrix import PayoffMatrix
from rugby.engine.calls import Call
from rugby.engine.state import State
from rugby.engine.team import Side


class Decider(StrEnum):
    """Who settled on a call. Only a manager's own calls count in their accuracy."""

    MANAGER = auto()  # a person, or the computer in a seat of its own
    ADVISED = auto()  # a manager who had asked the coach
    PLAYER = auto()
    COMPUTER = auto()  # on a person's behalf


class CalledTurn(Struct, frozen=True):
    state: State  # before it
    call: Call  # as played, so never `LEAVE`
    reply: Call | None
    deciders: tuple[Decider, Decider] = (Decider.MANAGER, Decider.MANAGER)


class Choice:
    """One side's part in a turn. All figures are in that side's share of the win."""

    def __init__(self, matrix: PayoffMatrix, side: Side, made: Call, met: Call | None = None) -> None:
        self.matrix, self.made, self.met = matrix, made, met
        self.attacking = side is matrix.state.attacking
        own, value = matrix.seen_by(side), matrix.best.value if self.attacking else -matrix.best.value
        self.theirs, self.their_mix = own.theirs, own.their_best_mix
        self.mix = dict(zip(own.calls, own.best_mix, strict=True))
        # What each call gains on the turn's value, against each of the rival's.
        edges = ([matrix.a_try * (gain - value) for gain in row] for row in own.gains)
        self.edges = dict(zip(own.calls, edges, strict=True))

    def cost_of(self, call: Call) -> float:
        """What it gives away against the rival's best mix: nothing, if it is in this side's."""
        return 0.0 if self.mix[call] else max(-sum(map(mul, self.edges[call], self.their_mix)), 0.0)

    @property
    def cost(self) -> float:
        return self.cost_of(self.made)

    @property
    def at_stake(self) -> float:
        """What a rival who knew the call could take, or with no reply what the worst call would cost."""
        if not self.theirs:
            return max(map(self.cost_of, self.mix))
        return max(sum(-share * min(self.edges[call]) for call, share in self.mix.items()), self.cost)

    @property
    def better(self) -> Call:
        """The call that the best mix makes most often."""
        return max(self.mix, key=self.mix.__getitem__)


def choices(matrix: PayoffMatrix, turn: CalledTurn) -> dict[Side, Choice]:
    """For each side that had a say."""
    attack = turn.state.attacking
    made = {attack: turn.call, attack.other: turn.reply}
    return {side: Choice(matrix, side, call, made[side.other]) for side, call in made.items() if call}
