"""What a seat's manager can ask of a match. Each command is a message on the wire, and knows its own rule."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from rugby.engine.calls import Contact, Replacement
from rugby.engine.team import Side
from rugby.matches import kick_off, limits
from rugby.matches.models import Ending
from rugby.matches.refusal import RefusedError, Why
from rugby.matches.stored import Salt
from rugby.matches.table import Table, holding


class Command(Struct, frozen=True, tag_field="do"):
    after_full_time: ClassVar[bool] = False

    def apply(self, table: Table, side: Side) -> None:
        """Change the match, or raise `RefusedError`."""
        raise NotImplementedError


def perform(match_id: str, manager_id: int | None, command: Command) -> None:
    with holding(match_id) as table:
        side = table.side_of(manager_id)
        if side is None:
            raise not_a_manager()
        if table.match.over and not command.after_full_time:
            raise RefusedError("The match is over.", Why.OVER)
        command.apply(table, side)


def not_a_manager() -> RefusedError:
    return RefusedError("You are watching this match: only its managers can do that.", Why.SPECTATOR)


class MakeCall(Command, frozen=True, tag="call"):
    call: Annotated[str, Meta(max_length=32)]
    turn: int
    salt: Salt

    def apply(self, table: Table, side: Side) -> None:
        seat = table.seats[side]
        if self.turn != table.match.turn:
            raise RefusedError("That call was for another turn. This is the match as it stands.", Why.STALE)
        if not table.calls[side]:
            raise RefusedError("This call is your rival's alone.", Why.ILLEGAL)
        if (call := table.legal_call(side, self.call)) is None:
            raise RefusedError("That call isn't on offer now.", Why.ILLEGAL)
        if seat.call == call.code and not seat.stand_in:
            raise RefusedError("You have already made that call.", Why.REPEATED)
        seat.misses, seat.stand_in = 0, False
        table.take_call(side, call, self.salt)


class SetContact(Command, frozen=True, tag="contact"):
    contact: Contact

    def apply(self, table: Table, side: Side) -> None:
        orders = table.orders(side)
        if orders.contact is self.contact:
            raise RefusedError("That is your order already.", Why.REPEATED)
        table.set_orders(side, replace(orders, contact=self.contact))


class Replace(Command, frozen=True, tag="replace"):
    """It takes the place of any waiting change that names either player."""

    off: int
    on: int

    def apply(self, table: Table, side: Side) -> None:
        orders, change = table.orders(side), Replacement(self.off, self.on)
        if change in orders.replacements:
            raise RefusedError("That replacement is already waiting for a stoppage.", Why.REPEATED)
        if not table.state.teams[side].allows(change):
            raise RefusedError("Pick one of your players on the field and one from your bench.", Why.ILLEGAL)
        others = (other for other in orders.replacements if other.off != self.off and other.on != self.on)
        table.set_orders(side, replace(orders, replacements=(*others, change)))


class Withdraw(Command, frozen=True, tag="withdraw"):
    off: int

    def apply(self, table: Table, side: Side) -> None:
        orders = table.orders(side)
        others = tuple(other for other in orders.replacements if other.off != self.off)
        if others == orders.replacements:
            raise RefusedError("No replacement is waiting for that player.", Why.ILLEGAL)
        table.set_orders(side, replace(orders, replacements=others))


class Concede(Command, frozen=True, tag="concede"):
    def apply(self, table: Table, side: Side) -> None:
        table.finish(Ending.CONCEDED, side.other)


class Claim(Command, frozen=True, tag="claim"):
    def apply(self, table: Table, side: Side) -> None:
        _check_rival_has_left(table, side)
        table.finish(Ending.CLAIMED, side)


class HandOver(Command, frozen=True, tag="hand-over"):
    def apply(self, table: Table, side: Side) -> None:
        _check_rival_has_left(table, side)
        if table.seats[side.other].stand_in:
            raise RefusedError("The computer has that side already.", Why.REPEATED)
        table.seats[side.other].stand_in = True


class TakeBack(Command, frozen=True, tag="take-back"):
    def apply(self, table: Table, side: Side) -> None:
        seat = table.seats[side]
        if not seat.stand_in:
            raise RefusedError("You are in charge of your side already.", Why.REPEATED)
        seat.misses, seat.stand_in, seat.call, seat.salt = 0, False, "", ""
        table.give_time_to_call()


class Rematch(Command, frozen=True, tag="rematch"):
    after_full_time = True

    def apply(self, table: Table, side: Side) -> None:
        seat, rival = table.seats[side], table.seats[side.other]
        if not table.match.over:
            raise RefusedError("This match isn't over yet.")
        if seat.wants_rematch:
            raise RefusedError("You have already asked for a rematch.", Why.REPEATED)
        seat.wants_rematch = True
        entrants = kick_off.entrants_again(table.seats, table.match.terms)
        if rival.computer or rival.wants_rematch:
            table.rematch_id = kick_off.start(*entrants, table.match.terms, rematch_of=table.match).pk


def _check_rival_has_left(table: Table, side: Side) -> None:
    if table.seats[side].stand_in:
        raise RefusedError("Take your own side back from the computer first.")
    if not table.has_left(side.other):
        raise RefusedError(f"Your rival must have missed {limits.MISSES_TO_CLAIM} calls in a row.")
