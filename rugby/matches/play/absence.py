"""What happens when a manager stops making calls: the computer stands in until they come back."""

from rugby.engine.team import SIDES, Side
from rugby.matches import limits
from rugby.matches.models import Assistance, Attendance
from rugby.matches.play import time_reserve
from rugby.matches.play.locked_match import LockedMatch
from rugby.matches.refusal import RefusedError


def count_miss(game: LockedMatch, side: Side) -> None:
    game.seats[side].misses += 1
    time_reserve.charge_for_miss(game.match, game.seats[side])


def count_call(game: LockedMatch, side: Side) -> None:
    """Call this before storing the call. Changing a call that is already in costs no more reserve time."""
    seat = game.seats[side]
    if game.owes_call(side):
        time_reserve.charge_for_call(game.match, seat)
    seat.has_called, seat.misses, seat.misses_on_return = True, 0, 0
    seat.key_moment = ""


def hand_over(game: LockedMatch, side: Side) -> None:
    seat = game.seats[side]
    seat.stand_in, seat.kept_orders = True, seat.orders


def replace_absent_managers(game: LockedMatch, missing: list[Side]) -> None:
    """Only competitions replace a manager automatically. `missing` are the sides that just missed a call."""
    here = set(Attendance.objects.filter(room=game.match.pk).values_list("side", flat=True))
    for side in missing:
        if side not in here or game.seats[side].misses >= limits.MISSES_TO_BE_REPLACED:
            hand_over(game, side)
        else:
            replace_if_out_of_time(game, side)


def replace_if_out_of_time(game: LockedMatch, side: Side) -> None:
    spent = game.occasion.is_competition and time_reserve.is_spent(game.match, game.seats[side])
    if spent and not game.match.over:
        hand_over(game, side)


def hand_over_permanently(game: LockedMatch) -> None:
    """Give both sides to the computer. Removing the countdown stops the managers from taking them back."""
    game.match.pace = game.match.deadline = None
    for side in SIDES:
        if not game.computer_plays(side):
            hand_over(game, side)
        elif game.seats[side].assistant:
            game.seats[side].assistant = Assistance.TO_THE_END


def take_back(game: LockedMatch, side: Side) -> None:
    """Discard the stand-in's call and orders, and restore the manager's own orders."""
    if not game.may_take_back(side):
        why = "Your reserve of time is spent, so the" if game.match.pace else "The"
        raise RefusedError(f"{why} computer has your side for the rest of this match.")
    seat = game.seats[side]
    game.set_orders(side, game.own_orders(side))
    seat.stand_in, seat.call, seat.salt, seat.kept_orders = False, "", "", "{}"
    seat.misses = seat.misses_on_return = 0
    _resume(game, side)


def come_back(game: LockedMatch, side: Side) -> None:
    """Note that a manager has returned. The rival can't claim the match until they miss another call."""
    game.seats[side].misses_on_return = game.seats[side].misses
    _resume(game, side)


def _resume(game: LockedMatch, side: Side) -> None:
    time_reserve.charge_on_return(game.match, game.seats[side], for_this_turn=game.owes_call(side))
    if game.owes_call(side):
        game.give_time_to_call()
