"""The commands that a manager can send. Each class is both a socket message and the change that it makes."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from rugby.engine.calls import Contact, Replacement
from rugby.engine.rules.edition import Length
from rugby.engine.team import Side
from rugby.matches import limits
from rugby.matches.models import Assistance, Ending
from rugby.matches.models.packing import Salt
from rugby.matches.play import absence, assistant, rematches, waiting_start
from rugby.matches.play.locked_match import Change, LockedMatch, change_under_lock
from rugby.matches.play.snapshot import Snapshot
from rugby.matches.refusal import RefusedError, Why


class Command(Struct, frozen=True, tag_field="do"):
    after_full_time: ClassVar[bool] = False
    takes_side_back: ClassVar[bool] = False  # from a computer that is standing in
    behind_cover: ClassVar[bool] = False  # while two on one device are passing it

    def apply(self, game: LockedMatch, side: Side) -> None:
        """Change the match, or raise `RefusedError`."""
        raise NotImplementedError


def perform(match_id: str, manager_id: int | None, command: Command) -> Snapshot:
    return change_under_lock(match_id, as_change(manager_id, command))


def as_change(manager_id: int | None, command: Command) -> Change:
    def change(game: LockedMatch) -> None:
        side = game.side_played_by(manager_id)
        if side is None:
            raise not_a_manager()
        if game.match.over and not command.after_full_time:
            raise RefusedError("The match is over.", Why.OVER)
        if game.is_covered(side) and not (command.behind_cover or game.match.over):
            raise RefusedError("Pass the device first.")
        if command.takes_side_back and game.seats[side].stand_in:
            absence.take_back(game, side)
        command.apply(game, side)

    return change


def not_a_manager() -> RefusedError:
    return RefusedError("You are watching this match: only its managers can do that.", Why.SPECTATOR)


class MakeCall(Command, frozen=True, tag="call"):
    takes_side_back = True

    call: Annotated[str, Meta(max_length=32)]
    turn: int
    salt: Salt

    def apply(self, game: LockedMatch, side: Side) -> None:
        _check_turn(game, self.turn)
        assistant.check_not_assisted(game, side)
        if not game.calls[side]:
            raise RefusedError("This call is your rival's alone.", Why.ILLEGAL)
        if (call := game.legal_call(side, self.call)) is None:
            raise RefusedError("That call isn't on offer now.", Why.ILLEGAL)
        if game.seats[side].call == call.code:
            raise RefusedError("You have already made that call.", Why.REPEATED)
        # A call before the start doesn't count, or its maker could lose a match that they never saw begin.
        if not game.match.waiting_to_start:
            absence.count_call(game, side)
        game.take_call(side, call, self.salt)
        absence.replace_if_out_of_time(game, side)


class SetContact(Command, frozen=True, tag="contact"):
    takes_side_back = True

    contact: Contact

    def apply(self, game: LockedMatch, side: Side) -> None:
        orders = game.orders(side)
        if orders.contact is self.contact:
            raise RefusedError("That is your order already.", Why.REPEATED)
        game.set_orders(side, replace(orders, contact=self.contact))


class Replace(Command, frozen=True, tag="replace"):
    """It takes the place of any waiting change that names either player."""

    takes_side_back = True

    off: int
    on: int

    def apply(self, game: LockedMatch, side: Side) -> None:
        orders, change = game.orders(side), Replacement(self.off, self.on)
        if change in orders.replacements:
            raise RefusedError("That replacement is already waiting for a stoppage.", Why.REPEATED)
        if not game.state.teams[side].allows(change):
            raise RefusedError("Pick one of your players on the field and one from your bench.", Why.ILLEGAL)
        others = (other for other in orders.replacements if other.off != self.off and other.on != self.on)
        game.set_orders(side, replace(orders, replacements=(*others, change)))


class Withdraw(Command, frozen=True, tag="withdraw"):
    takes_side_back = True

    off: int

    def apply(self, game: LockedMatch, side: Side) -> None:
        orders = game.orders(side)
        others = tuple(other for other in orders.replacements if other.off != self.off)
        if others == orders.replacements:
            raise RefusedError("No replacement is waiting for that player.", Why.ILLEGAL)
        game.set_orders(side, replace(orders, replacements=others))


class PlayOn(Command, frozen=True, tag="play-on"):
    """It names its turn, so that a second tap can't skip the key moment that the first one led to."""

    turn: int

    def apply(self, game: LockedMatch, side: Side) -> None:
        _check_turn(game, self.turn)
        assistant.hand_over(game, side, Assistance.PLAY_ON)


class SimulateTheRest(Command, frozen=True, tag="simulate"):
    def apply(self, game: LockedMatch, side: Side) -> None:
        assistant.hand_over(game, side, Assistance.TO_THE_END)


class Concede(Command, frozen=True, tag="concede"):
    def apply(self, game: LockedMatch, side: Side) -> None:
        game.finish(Ending.CONCEDED, side.other)


class Claim(Command, frozen=True, tag="claim"):
    def apply(self, game: LockedMatch, side: Side) -> None:
        _check_may_claim(game, side)
        game.finish(Ending.CLAIMED, side)


class HandOver(Command, frozen=True, tag="hand-over"):
    def apply(self, game: LockedMatch, side: Side) -> None:
        _check_may_claim(game, side)
        if game.seats[side.other].stand_in:
            raise RefusedError("The computer has that side already.", Why.REPEATED)
        if not game.has_left(side.other):
            raise RefusedError("Your rival is slow, but is still making calls.")
        absence.hand_over(game, side.other)


class TakeBack(Command, frozen=True, tag="take-back"):
    def apply(self, game: LockedMatch, side: Side) -> None:
        if not game.seats[side].stand_in:
            raise RefusedError("You are in charge of your side already.", Why.REPEATED)
        absence.take_back(game, side)


class ComeBack(Command, frozen=True, tag="come-back"):
    """A page sends this by itself when it becomes visible, so it is never refused."""

    def apply(self, game: LockedMatch, side: Side) -> None:
        if game.is_awaited(side):
            absence.take_back(game, side)
        elif game.may_come_back(side):
            absence.come_back(game, side)


class TakeDevice(Command, frozen=True, tag="take-device"):
    """It goes only to a side that owes a call, so nobody can go back to one whose call is in."""

    behind_cover = True

    turn: int

    def apply(self, game: LockedMatch, side: Side) -> None:
        _check_turn(game, self.turn)
        if game.is_covered(side):
            game.match.device_with = side.other


class Arrive(Command, frozen=True, tag="arrive"):
    """The manager is there for the start. Their socket works this out by itself, so it is never refused."""

    after_full_time = True

    def apply(self, game: LockedMatch, side: Side) -> None:
        waiting_start.note_arrival(game, side)


class Rematch(Command, frozen=True, tag="rematch"):
    after_full_time = True

    length: Length | None = None

    def apply(self, game: LockedMatch, side: Side) -> None:
        rematches.offer(game, side, self.length)


class WithdrawRematch(Command, frozen=True, tag="withdraw-rematch"):
    after_full_time = True

    def apply(self, game: LockedMatch, side: Side) -> None:
        rematches.withdraw(game, side)


def _check_turn(game: LockedMatch, turn: int) -> None:
    if turn != game.match.turn:
        raise RefusedError("That call was for another turn. This is the match as it stands.", Why.STALE)


def _check_may_claim(game: LockedMatch, side: Side) -> None:
    if game.occasion.is_competition:
        raise RefusedError(
            "Nobody can claim a competition’s match. The computer stands in for an absent rival."
        )
    if game.seats[side].stand_in:
        raise RefusedError("Take your own side back from the computer first.")
    if game.may_claim(side):
        return
    if game.has_just_come_back(side.other):
        raise RefusedError("Your rival has come back, and has until their countdown ends to make a call.")
    raise RefusedError(f"Your rival must have missed {limits.MISSES_TO_CLAIM} calls in a row.")
