"""What a seat's manager can ask of a match. Each command is a message on the wire, and knows its own rule."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from rugby.engine.calls import Contact, Replacement
from rugby.engine.team import Side
from rugby.matches import limits
from rugby.matches.models import Ending
from rugby.matches.models.packing import Salt
from rugby.matches.play import starting
from rugby.matches.play.locked_match import LockedMatch, locked
from rugby.matches.play.snapshot import Snapshot
from rugby.matches.refusal import RefusedError, Why


class Command(Struct, frozen=True, tag_field="do"):
    after_full_time: ClassVar[bool] = False

    def apply(self, held: LockedMatch, side: Side) -> None:
        """Change the match, or raise `RefusedError`."""
        raise NotImplementedError


def perform(match_id: str, manager_id: int | None, command: Command) -> Snapshot:
    with locked(match_id) as held:
        side = held.side_of(manager_id)
        if side is None:
            raise not_a_manager()
        if held.match.over and not command.after_full_time:
            raise RefusedError("The match is over.", Why.OVER)
        command.apply(held, side)
    return held


def not_a_manager() -> RefusedError:
    return RefusedError("You are watching this match: only its managers can do that.", Why.SPECTATOR)


class MakeCall(Command, frozen=True, tag="call"):
    call: Annotated[str, Meta(max_length=32)]
    turn: int
    salt: Salt

    def apply(self, held: LockedMatch, side: Side) -> None:
        seat = held.seats[side]
        if self.turn != held.match.turn:
            raise RefusedError("That call was for another turn. This is the match as it stands.", Why.STALE)
        if not held.calls[side]:
            raise RefusedError("This call is your rival's alone.", Why.ILLEGAL)
        if (call := held.legal_call(side, self.call)) is None:
            raise RefusedError("That call isn't on offer now.", Why.ILLEGAL)
        if seat.call == call.code and not seat.stand_in:
            raise RefusedError("You have already made that call.", Why.REPEATED)
        seat.misses, seat.stand_in = 0, False
        held.take_call(side, call, self.salt)


class SetContact(Command, frozen=True, tag="contact"):
    contact: Contact

    def apply(self, held: LockedMatch, side: Side) -> None:
        orders = held.orders(side)
        if orders.contact is self.contact:
            raise RefusedError("That is your order already.", Why.REPEATED)
        held.set_orders(side, replace(orders, contact=self.contact))


class Replace(Command, frozen=True, tag="replace"):
    """It takes the place of any waiting change that names either player."""

    off: int
    on: int

    def apply(self, held: LockedMatch, side: Side) -> None:
        orders, change = held.orders(side), Replacement(self.off, self.on)
        if change in orders.replacements:
            raise RefusedError("That replacement is already waiting for a stoppage.", Why.REPEATED)
        if not held.state.teams[side].allows(change):
            raise RefusedError("Pick one of your players on the field and one from your bench.", Why.ILLEGAL)
        others = (other for other in orders.replacements if other.off != self.off and other.on != self.on)
        held.set_orders(side, replace(orders, replacements=(*others, change)))


class Withdraw(Command, frozen=True, tag="withdraw"):
    off: int

    def apply(self, held: LockedMatch, side: Side) -> None:
        orders = held.orders(side)
        others = tuple(other for other in orders.replacements if other.off != self.off)
        if others == orders.replacements:
            raise RefusedError("No replacement is waiting for that player.", Why.ILLEGAL)
        held.set_orders(side, replace(orders, replacements=others))


class Concede(Command, frozen=True, tag="concede"):
    def apply(self, held: LockedMatch, side: Side) -> None:
        held.finish(Ending.CONCEDED, side.other)


class Claim(Command, frozen=True, tag="claim"):
    def apply(self, held: LockedMatch, side: Side) -> None:
        _check_rival_has_left(held, side)
        held.finish(Ending.CLAIMED, side)


class HandOver(Command, frozen=True, tag="hand-over"):
    def apply(self, held: LockedMatch, side: Side) -> None:
        _check_rival_has_left(held, side)
        if held.seats[side.other].stand_in:
            raise RefusedError("The computer has that side already.", Why.REPEATED)
        held.seats[side.other].stand_in = True


class TakeBack(Command, frozen=True, tag="take-back"):
    def apply(self, held: LockedMatch, side: Side) -> None:
        seat = held.seats[side]
        if not seat.stand_in:
            raise RefusedError("You are in charge of your side already.", Why.REPEATED)
        seat.misses, seat.stand_in, seat.call, seat.salt = 0, False, "", ""
        held.give_time_to_call()


class Rematch(Command, frozen=True, tag="rematch"):
    after_full_time = True

    def apply(self, held: LockedMatch, side: Side) -> None:
        seat, rival = held.seats[side], held.seats[side.other]
        if not held.match.over:
            raise RefusedError("This match isn't over yet.")
        if seat.wants_rematch:
            raise RefusedError("You have already asked for a rematch.", Why.REPEATED)
        seat.wants_rematch = True
        entrants = starting.entrants_again(held.seats, held.match.terms)
        if rival.computer or rival.wants_rematch:
            held.rematch_id = starting.start(*entrants, held.match.terms, rematch_of=held.match).pk


def _check_rival_has_left(held: LockedMatch, side: Side) -> None:
    if held.seats[side].stand_in:
        raise RefusedError("Take your own side back from the computer first.")
    if not held.has_left(side.other):
        raise RefusedError(f"Your rival must have missed {limits.MISSES_TO_CLAIM} calls in a row.")
