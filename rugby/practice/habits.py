"""A rival's habits: what they are expected to call at each moment, going by what anyone can see."""

from enum import StrEnum
from random import Random

from msgspec import Struct

from rugby.coaching.habits import Family
from rugby.engine.calls import DEFENCES, RUNS, Kind
from rugby.engine.matchups import (
    MAIN_DEFENCES,
    MATCHUPS,
    MOVE_OF,
    RIGHT_GUESS,
    RUNNING_MOVES,
    Matchup,
    Move,
)
from rugby.engine.rules import laws
from rugby.engine.state import Moment, State
from rugby.engine.team import Side


class Rule(StrEnum):
    FAVOURITE = "favourite"  # the first call of the pattern's order
    BY_HALF = "by-half"  # the first in the other side's half, and the second in their own
    IN_TURN = "in-turn"  # whichever follows their last in the order
    ANSWER = "answer"  # whichever beats the other side's last


class Pattern(Struct, frozen=True):
    """How a side picks among the three running moves, or among the three main defences."""

    rule: Rule
    order: tuple[int, ...] = (0, 1, 2)  # places in `RUNNING_MOVES` or `MAIN_DEFENCES`

    def calls(self, attacking: bool) -> list[Family]:
        return [(RUNNING_MOVES if attacking else MAIN_DEFENCES)[place] for place in self.order]


class Habits(Struct, frozen=True):
    attack: Pattern
    defence: Pattern
    run: Kind = Kind.RUN_SPACE  # how their runners try to beat the Sweeper
    expected_run: Kind = Kind.RUN_SPACE  # what their own Sweeper waits for

    @classmethod
    def random(cls, rng: Random) -> "Habits":
        attack, defence = (Pattern(rng.choice(list(Rule)), tuple(rng.sample(range(3), 3))) for _ in range(2))
        return cls(attack, defence, rng.choice(RUNS), rng.choice(RUNS))

    def pattern(self, attacking: bool) -> Pattern:
        return self.attack if attacking else self.defence

    def expected(self, state: State, side: Side) -> Family:
        """What the side with these habits is likeliest to call, with the ball in hand or on a line break."""
        attacking = side is state.attacking
        if state.moment is Moment.LINE_BREAK:
            return self.run if attacking else RIGHT_GUESS[self.expected_run]
        pattern = self.pattern(attacking)
        calls = pattern.calls(attacking)
        if pattern.rule is Rule.BY_HALF:
            in_own_half = (state.x < laws.HALFWAY) == attacking
            return calls[in_own_half]
        if pattern.rule is Rule.IN_TURN and (own := last_call(state, side)) in calls:
            return calls[(calls.index(own) + 1) % len(calls)]
        if pattern.rule is Rule.ANSWER and (theirs := last_call(state, side.other)):
            return answer_to(theirs)
        return calls[0]


def last_call(state: State, side: Side) -> Family | None:
    """The side's latest move if it has the ball now, and otherwise its latest defence."""
    for exchange in reversed(state.exchanges):
        if exchange.attacking is state.attacking and exchange.reply in DEFENCES:
            return MOVE_OF[exchange.call] if side is state.attacking else exchange.reply
    return None


def answer_to(call: Family) -> Family:
    """The defence that smothers a move, or the running move that beats a defence."""
    if isinstance(call, Move):
        return next(defence for defence, result in MATCHUPS[call].items() if result is Matchup.SMOTHERED)
    return next(move for move in RUNNING_MOVES if MATCHUPS[move][call] is Matchup.THROUGH)
