"""Against the computer, a manager may leave the calls to an assistant.

That is only a mark on the seat. The turns are then played one at a time, like any that the computer calls,
so they take their place among other matches' turns and carry on after a restart.
"""

from msgspec.structs import replace

from rugby.coaching.key_moments import key_moment
from rugby.engine.calls import Orders
from rugby.engine.state import State
from rugby.engine.team import SIDES, Side
from rugby.matches.models import Assistance
from rugby.matches.play.locked_match import LockedMatch
from rugby.matches.refusal import RefusedError, Why


def hand_over(held: LockedMatch, side: Side, how_long: Assistance) -> None:
    seat = held.seats[side]
    if not held.occasion.has_assistants:
        raise RefusedError(f"You have no assistant in a {held.occasion.value}: the calls are your own.")
    if not held.seats[side.other].computer:
        raise RefusedError("You have an assistant only against the computer.")
    if seat.assistant != Assistance.PLAY_ON or how_long is Assistance.PLAY_ON:
        check_in_charge(held, side)
        if seat.call:
            raise RefusedError("Your call is in. Try again once it has been played.")
    # It counts as a call, or a match that was simulated from the kick-off would have no result.
    seat.assistant, seat.key_moment, seat.has_called = how_long, "", True


def check_in_charge(held: LockedMatch, side: Side) -> None:
    if held.seats[side].assistant:
        raise RefusedError("Your assistant is making the calls.", Why.REPEATED)


def orders(held: LockedMatch, side: Side, advised: Orders) -> Orders:
    """The manager's stand. An assistant who has the rest of the match adds changes that don't cross them."""
    own = held.orders(side)
    if held.seats[side].assistant == Assistance.PLAY_ON:
        return own
    named = {player for change in own.replacements for player in (change.off, change.on)}
    more = (change for change in advised.replacements if named.isdisjoint((change.off, change.on)))
    return replace(own, replacements=(*own.replacements, *more))


def stop_at_key_moment(held: LockedMatch, before: State) -> None:
    """After a turn, and in its transaction, so that no assistant makes a call too many."""
    for side in SIDES:
        seat = held.seats[side]
        if seat.assistant == Assistance.PLAY_ON and (moment := key_moment(before, held.state, side)):
            seat.assistant, seat.key_moment = "", moment
