"""A manager who stops calling: the computer stands in, or they come back."""

from rugby.engine.team import SIDES, Side
from rugby.matches import limits
from rugby.matches.models import Assistance, Attendance
from rugby.matches.play import reserve
from rugby.matches.play.locked_match import LockedMatch
from rugby.matches.refusal import RefusedError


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


def replace_those_gone(held: LockedMatch, missing: list[Side]) -> None:
    """In a competition, where no rival has to ask. `missing` have just missed a call."""
    here = set(Attendance.objects.filter(room=held.match.pk).values_list("side", flat=True))
    for side in missing:
        if side not in here or held.seats[side].misses >= limits.MISSES_TO_BE_REPLACED:
            hand_over(held, side)
        else:
            replace_if_out_of_time(held, side)


def replace_if_out_of_time(held: LockedMatch, side: Side) -> None:
    spent = held.occasion.is_competition and reserve.is_spent(held.match, held.seats[side])
    if spent and not held.match.over:
        hand_over(held, side)


def hand_over_for_good(held: LockedMatch) -> None:
    """Without a countdown, nobody can take a competition's side back."""
    held.match.pace = held.match.deadline = None
    for side in SIDES:
        if not held.computer_plays(side):
            hand_over(held, side)
        elif held.seats[side].assistant:
            held.seats[side].assistant = Assistance.TO_THE_END


def take_back(held: LockedMatch, side: Side) -> None:
    """The computer's call and orders go, and the manager's own orders stand again."""
    if not held.may_take_back(side):
        why = "Your reserve of time is spent, so the" if held.match.pace else "The"
        raise RefusedError(f"{why} computer has your side for the rest of this match.")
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
