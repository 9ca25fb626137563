"""The computer in a manager's seat. It decides from that seat's view, away from the match's lock."""

import secrets
from dataclasses import dataclass

from rugby.coaching.computer import Computer, Level
from rugby.engine.calls import Call, Orders
from rugby.engine.team import Side
from rugby.matches.play.locked_match import locked
from rugby.matches.play.match_view import MatchView
from rugby.matches.play.snapshot import Snapshot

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


def submit(match_id: str, decision: Decision) -> Snapshot:
    """Make the call, unless another process has, or the side's manager has come back."""
    with locked(match_id) as held:
        if (held.computer_to_call(), held.match.turn) == (decision.side, decision.turn):
            held.set_orders(decision.side, decision.orders)
            held.take_call(decision.side, decision.call, secrets.token_hex(8))
    return held
