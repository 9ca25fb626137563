"""What can change within a turn: who is ready, a seat's own call and orders, and what it may claim."""

import math
from dataclasses import dataclass
from enum import StrEnum, auto

from rugby.coaching.key_moments import KeyMoment
from rugby.engine.team import Side
from rugby.matches.play.match_view import MatchView, SeatView
from rugby.matches.presentation.desk.half_time import HalfTime, half_time

_WARN_AT = 4  # countdowns' worth of reserve
_KEY_MOMENTS: dict[str, str] = {
    KeyMoment.HALF_TIME: "half-time",
    KeyMoment.SUDDEN_DEATH: "sudden death",
    KeyMoment.SCORE: "the score has changed",
    KeyMoment.PLAYER_LOST: "you have lost a player",
    KeyMoment.LINE_BREAK: "a line break",
    KeyMoment.PENALTY: "your penalty",
    KeyMoment.CLOSE_FINISH: "a close finish",
}


class Mark(StrEnum):
    """What the scoreboard says under a side's name."""

    NONE = ""
    THINKING = auto()
    READY = auto()
    COMPUTER = auto()
    ASSISTANT = auto()


@dataclass(frozen=True, slots=True)
class Absence:
    """A rival who has stopped calling, or has run out of time."""

    name: str
    why: str
    may_hand_over: bool
    no_result: bool  # is all that a claim would bring


@dataclass(frozen=True, slots=True)
class Update:
    """Just the values shown. Nearly every update equals an earlier one, and so is never rendered again."""

    marks: tuple[Mark, ...]
    allowed: int | None  # seconds for this turn's calls
    assistant: str = ""  # for how long one is making a side's calls
    half_time: HalfTime | None = None
    seated: bool = False
    against_computer: bool = False
    key_moment: str = ""  # why the assistant has stopped
    pending: str = ""
    contact: str = ""
    changes: tuple[tuple[int, str, int, str], ...] = ()  # id and name: who goes off, then who comes on
    stood_in_for: bool = False
    missed_last_call: bool = False
    may_come_back: bool = False
    out_of_time: bool = False
    low_reserve: str = ""  # such as "1:45"
    absence: Absence | None = None


def update_for(view: MatchView) -> Update:
    if view.over:
        return Update((), None)
    marks = tuple(_mark(seat, view.side) for seat in view.seats)
    allowed = None
    if view.deadline and view.countdown_from:
        allowed = round((view.deadline - view.countdown_from).total_seconds())
    assistant = view.seats[0].assistant or view.seats[1].assistant
    huddle = half_time(view) if view.state.half_time and not assistant else None
    if view.own is None or view.side is None:
        return Update(marks, allowed, assistant, huddle)

    own, seat, rival = view.own, view.seats[view.side], view.seats[view.side.other]
    athlete = view.state.athlete
    return Update(
        marks,
        allowed,
        assistant,
        huddle,
        seated=True,
        against_computer=bool(rival.computer),
        key_moment=_KEY_MOMENTS.get(own.key_moment, ""),
        pending=own.pending.code if own.pending else "",
        contact=own.orders.contact,
        changes=tuple(
            (change.off, athlete(change.off).player.name, change.on, athlete(change.on).player.name)
            for change in own.orders.replacements
        ),
        stood_in_for=seat.stand_in,
        missed_last_call=seat.misses > 0,
        may_come_back=own.may_come_back,
        out_of_time=seat.reserve == 0,
        low_reserve=_low_reserve(seat, view.pace),
        absence=_absence(view, rival, own.may_hand_over) if own.may_claim else None,
    )


def _absence(view: MatchView, rival: SeatView, may_hand_over: bool) -> Absence:
    if rival.stand_in:
        why = "is away"
    elif rival.no_show:
        why = "hasn’t made a call"
    elif may_hand_over:
        why = f"has missed {rival.misses} calls in a row"
    else:
        why = "has run out of time"
    no_result = not view.no_show_loses and any(seat.no_show for seat in view.seats)
    return Absence(rival.manager_name, why, may_hand_over, no_result)


def _low_reserve(seat: SeatView, pace: int | None) -> str:
    if not seat.reserve or not pace or seat.reserve > _WARN_AT * pace:
        return ""
    minutes, seconds = divmod(math.ceil(seat.reserve), 60)
    return f"{minutes}:{seconds:02}"


def _mark(seat: SeatView, viewer: Side | None) -> Mark:
    if seat.stand_in:
        return Mark.COMPUTER
    if seat.assistant:
        return Mark.ASSISTANT
    if seat.computer or not seat.due:
        return Mark.NONE
    return Mark.READY if seat.ready else Mark.NONE if seat.side is viewer else Mark.THINKING
