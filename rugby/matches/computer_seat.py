"""The computer in a manager's seat. It decides from that seat's view, away from the match's lock."""

import secrets
from dataclasses import dataclass

from rugby.coaching.computer import Computer, Level
from rugby.engine.calls import Call, Orders
from rugby.engine.team import Side
from rugby.matches.seen import MatchView
from rugby.matches.table import holding

STAND_IN_LEVEL = Level.MEDIUM


@dataclass(frozen=True)
class Decision:
    side: Side
    turn: int
    call: Call
    orders: Orders


def decide(view: MatchView, side: Side) -> Decision:
    computer = Computer(Level(view.seats[side].computer or STAND_IN_LEVEL))
    call = computer.call(view.state, side, secrets.SystemRandom())
    return Decision(side, view.state.turn, call, computer.orders(view.state, side))


def submit(match_id: str, decision: Decision) -> None:
    """Make the call, unless another process has, or the side's manager has come back."""
    with holding(match_id) as table:
        if (table.computer_to_call(), table.match.turn) == (decision.side, decision.turn):
            table.set_orders(decision.side, decision.orders)
            table.take_call(decision.side, decision.call, secrets.token_hex(8))
