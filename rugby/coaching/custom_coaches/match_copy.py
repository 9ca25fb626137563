"""A copy of a simulated match, for a coach to try calls on.

It is made from the state, which holds no secret, and the coach's own orders. It is never given the match's
dice, nor the rival's call or orders.
"""

from dataclasses import dataclass, field

from rugby import coach
from rugby.coaching.custom_coaches.seat_view import last_turn, seat_view
from rugby.coaching.simulation import SeededDice
from rugby.engine.button_figures import button_figures
from rugby.engine.calls import LEAVE, Call, IllegalCallError, Orders
from rugby.engine.legal import has_call, legal_calls
from rugby.engine.state import State
from rugby.engine.team import Side
from rugby.engine.turn import play_turn


class _OfflineView(coach.View):
    # Not fields, so that a coach who stores or prints a view gets just what it would online.
    __slots__ = ("_orders", "_state")
    _orders: Orders
    _state: State

    def copy_match(self, seed: int | str) -> coach.MatchCopy:
        # The prefix keeps any seed from rolling the real dice, whose prefix is another.
        return _copy(self._state, Side(self.side), self._orders, SeededDice(f"copy:{seed}"), self.last_turn)


def offline_view(state: State, side: Side, orders: Orders, last: coach.LastTurn | None) -> coach.View:
    shown = {} if state.over else button_figures(state)
    view = _OfflineView(**vars(seat_view(state, side, legal_calls(state, side), shown, orders, last)))
    view._state, view._orders = state, orders
    return view


@dataclass(frozen=True, eq=False)
class _Copy(coach.MatchCopy):
    _state: State = field(repr=False)
    _side: Side = field(repr=False)
    _orders: Orders = field(repr=False)
    _dice: SeededDice = field(repr=False)

    def calls(self, side: int) -> tuple[str, ...]:
        return tuple([call.code for call in legal_calls(self._state, Side(side))])

    def play(self, ours: coach.Call | str = "leave", theirs: coach.Call | str = "leave") -> coach.MatchCopy:
        home, away = (ours, theirs) if self._side is Side.HOME else (theirs, ours)
        calls = self._legal(Side.HOME, home), self._legal(Side.AWAY, away)
        orders = self._orders_of(Side.HOME), self._orders_of(Side.AWAY)
        state, events = play_turn(self._state, calls, orders, self._dice)
        return _copy(state, self._side, self._orders, self._dice, last_turn(events))

    def view(self, side: int) -> coach.View:
        orders = self._state.teams[side].still_possible(self._orders_of(Side(side)))
        return offline_view(self._state, Side(side), orders, self.last_turn)

    def _orders_of(self, side: Side) -> Orders:
        return self._orders if side is self._side else Orders()

    def _legal(self, side: Side, given: coach.Call | str) -> Call | None:
        code = given.code if isinstance(given, coach.Call) else given
        if code == "leave":
            return LEAVE if has_call(self._state, side) else None
        for call in legal_calls(self._state, side):
            if call.code == code:
                return call
        argument, codes = "ours" if side is self._side else "theirs", self.calls(side) or ["leave"]
        raise IllegalCallError(f"{code!r} can't be {argument} in this copy. Choose from: {', '.join(codes)}")


def _copy(state: State, side: Side, orders: Orders, dice: SeededDice, last: coach.LastTurn | None) -> _Copy:
    x = round(float(state.x), 1)
    return _Copy(state.situation, state.score, int(state.attacking), x, last, state, side, orders, dice)
