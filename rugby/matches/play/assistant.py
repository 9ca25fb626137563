"""Against the computer, a manager may leave the calls to an assistant.

That only sets `Seat.assistant`. The turns are then played one at a time, like any that the computer calls,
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


def hand_over(game: LockedMatch, side: Side, how_long: Assistance) -> None:
    seat = game.seats[side]
    if not game.occasion.has_assistants:
        raise RefusedError("You have no assistant in this kind of match: the calls are your own.")
    if not game.seats[side.other].computer:
        raise RefusedError("You have an assistant only against the computer.")
    if seat.assistant != Assistance.PLAY_ON or how_long is Assistance.PLAY_ON:
        check_not_assisted(game, side)
        if seat.call:
            raise RefusedError("Your call is in. Try again once it has been played.")
    # It counts as a call, or a match that was simulated from the kick-off would have no result.
    seat.assistant, seat.key_moment, seat.has_called = how_long, "", True


def check_not_assisted(game: LockedMatch, side: Side) -> None:
    if game.seats[side].assistant:
        raise RefusedError("Your assistant is making the calls.", Why.REPEATED)


def orders(game: LockedMatch, side: Side, advised: Orders) -> Orders:
    """Keep the manager's orders. An assistant who finishes the match adds replacements of other players."""
    own = game.orders(side)
    if game.seats[side].assistant == Assistance.PLAY_ON:
        return own
    named = {player for change in own.replacements for player in (change.off, change.on)}
    more = (change for change in advised.replacements if named.isdisjoint((change.off, change.on)))
    return replace(own, replacements=(*own.replacements, *more))


def stop_at_key_moment(game: LockedMatch, before: State) -> None:
    """Call this in the transaction that played the turn, so that the assistant can't make the next call."""
    for side in SIDES:
        seat = game.seats[side]
        if seat.assistant == Assistance.PLAY_ON and (moment := key_moment(before, game.state, side)):
            seat.assistant, seat.key_moment = "", moment
