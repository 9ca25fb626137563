"""The computer in a manager's seat. It decides from that seat's view, away from the match's lock."""

import secrets
from dataclasses import dataclass

from rugby.coaching.computer import Computer, Level
from rugby.coaching.game_plan import PlannedComputer
from rugby.engine.calls import Call, Orders
from rugby.engine.team import Side
from rugby.matches.models import Occasion
from rugby.matches.play import assistant
from rugby.matches.play.exercise import rivals_random
from rugby.matches.play.locked_match import LockedMatch
from rugby.matches.play.match_view import MatchView

STAND_IN_LEVEL = Level.MEDIUM  # also the level of an assistant
TOURNAMENT_STAND_IN_LEVEL = Level.EASY  # so that staying away never pays


@dataclass(frozen=True)
class Decision:
    side: Side
    turn: int
    call: Call
    orders: Orders

    def apply(self, game: LockedMatch) -> None:
        """Make the call, unless another process has, or the side's manager has come back."""
        side, orders = self.side, self.orders
        if game.match.turn == self.turn and game.computer_plays(side) and game.owes_call(side):
            before = game.state
            game.set_orders(
                side, assistant.orders(game, side, orders) if game.seats[side].assistant else orders
            )
            game.take_call(side, self.call, secrets.token_hex(8))
            if game.match.turn != self.turn:
                assistant.stop_at_key_moment(game, before)


def decide(view: MatchView, side: Side) -> Decision:
    if view.exercise and view.own:
        rng = rivals_random(view.own.choices_seed, view.state.turn)
        return Decision(side, view.state.turn, *view.exercise.rivals_turn(view.state, rng))
    stand_in = TOURNAMENT_STAND_IN_LEVEL if view.occasion is Occasion.TOURNAMENT else STAND_IN_LEVEL
    level = Level(view.seats[side].computer or stand_in)
    computer = PlannedComputer(view.own.plan, level) if view.own and view.own.plan else Computer(level)
    call = computer.call(view.state, side, secrets.SystemRandom())
    return Decision(side, view.state.turn, call, computer.orders(view.state, side))
