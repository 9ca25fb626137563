"""What can change within a turn: who is ready, a seat's own call and orders, and what it may claim."""

from dataclasses import dataclass
from enum import StrEnum, auto

from rugby.engine.team import Side
from rugby.matches.play.match_view import MatchView, SeatView


class Mark(StrEnum):
    """What the scoreboard says under a side's name."""

    NONE = ""
    THINKING = auto()
    READY = auto()
    COMPUTER = auto()


@dataclass(frozen=True, slots=True)
class Absence:
    """A rival who has stopped calling."""

    name: str
    misses: int
    may_hand_over: bool


@dataclass(frozen=True, slots=True)
class Update:
    """Just the values shown. Nearly every update equals an earlier one, and so is never rendered again."""

    marks: tuple[Mark, ...]
    allowed: int | None  # seconds for this turn's calls
    seated: bool = False
    pending: str = ""
    contact: str = ""
    changes: tuple[tuple[int, str, int, str], ...] = ()  # id and name: who goes off, then who comes on
    stood_in_for: bool = False
    missed_last_call: bool = False
    absence: Absence | None = None


def update_for(view: MatchView) -> Update:
    if view.over:
        return Update((), None)
    marks = tuple(_mark(seat, view.side) for seat in view.seats)
    allowed = None
    if view.deadline and view.countdown_from:
        allowed = round((view.deadline - view.countdown_from).total_seconds())
    if view.own is None or view.side is None:
        return Update(marks, allowed)

    own, seat, rival = view.own, view.seats[view.side], view.seats[view.side.other]
    athlete = view.state.athlete
    return Update(
        marks,
        allowed,
        seated=True,
        pending=own.pending.code if own.pending else "",
        contact=own.orders.contact,
        changes=tuple(
            (change.off, athlete(change.off).player.name, change.on, athlete(change.on).player.name)
            for change in own.orders.replacements
        ),
        stood_in_for=seat.stand_in,
        missed_last_call=seat.misses > 0,
        absence=Absence(rival.manager_name, rival.misses, own.may_hand_over) if own.may_claim else None,
    )


def _mark(seat: SeatView, viewer: Side | None) -> Mark:
    if seat.stand_in:
        return Mark.COMPUTER
    if seat.computer or not seat.due:
        return Mark.NONE
    return Mark.READY if seat.ready else Mark.NONE if seat.side is viewer else Mark.THINKING
