"""A manager who stops calling: the computer stands in, or they come back."""

from rugby.engine.team import Side
from rugby.matches.play import reserve
from rugby.matches.play.locked_match import LockedMatch


def count_miss(held: LockedMatch, side: Side) -> None:
    held.seats[side].misses += 1
    reserve.charge_for_miss(held.match, held.seats[side])


def count_call(held: LockedMatch, side: Side) -> None:
    """Before the call is stored. Changing a call that is already in costs no more time."""
    seat = held.seats[side]
    if held.owes_call(side):
        reserve.charge_for_call(held.match, seat)
    seat.has_called, seat.misses, seat.misses_on_return = True, 0, 0
    seat.key_moment = ""


def hand_over(held: LockedMatch, side: Side) -> None:
    seat = held.seats[side]
    seat.stand_in, seat.kept_orders = True, seat.orders


def take_back(held: LockedMatch, side: Side) -> None:
    """The computer's call and orders go, and the manager's own orders stand again."""
    seat = held.seats[side]
    held.set_orders(side, held.own_orders(side))
    seat.stand_in, seat.call, seat.salt, seat.kept_orders = False, "", "", "{}"
    seat.misses = seat.misses_on_return = 0
    _welcome(held, side)


def come_back(held: LockedMatch, side: Side) -> None:
    """Nobody may claim against them before a whole countdown has run out."""
    held.seats[side].misses_on_return = held.seats[side].misses
    _welcome(held, side)


def _welcome(held: LockedMatch, side: Side) -> None:
    reserve.charge_on_return(held.match, held.seats[side], for_this_turn=held.owes_call(side))
    if held.owes_call(side):
        held.give_time_to_call()
