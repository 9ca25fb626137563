"""What can change within a turn: who is ready, a seat's own call and orders, and what it may claim."""

import math
from enum import StrEnum, auto

from msgspec import Struct

from rugby.coaching.key_moments import KeyMoment
from rugby.matches.models import Occasion
from rugby.matches.play.match_view import MatchView, SeatView
from rugby.matches.presentation.call_panel.half_time import HalfTime, half_time
from rugby.matches.presentation.words.numbers import minutes

_WARN_AT = 4  # Warn a manager whose reserve of time is down to this many countdowns.
_KEY_MOMENTS: dict[str, str] = {
    KeyMoment.HALF_TIME: "half-time",
    KeyMoment.SUDDEN_DEATH: "sudden death",
    KeyMoment.SCORE: "the score has changed",
    KeyMoment.PLAYER_LOST: "you have lost a player",
    KeyMoment.CHANCE: "you are in their 22",
    KeyMoment.DANGER: "they are in your 22",
    KeyMoment.LINE_BREAK: "a line break",
    KeyMoment.PENALTY: "your penalty",
    KeyMoment.CLOSE_FINISH: "a close finish",
}


class SeatLabel(StrEnum):
    """What the scoreboard says under a side's name."""

    NONE = ""
    THINKING = auto()
    READY = auto()
    COMPUTER = auto()
    GAME_PLAN = auto()
    ASSISTANT = auto()


_STAND_INS = {SeatLabel.COMPUTER: "The computer", SeatLabel.GAME_PLAN: "Your game plan"}


class Absence(Struct, frozen=True):
    """A rival who has stopped calling, or has run out of time."""

    name: str
    why: str
    may_hand_over: bool
    no_result: bool  # a claim would end the match without a result


class TurnStatus(Struct, frozen=True):
    """It holds only what is shown, so that most equal an earlier one and their HTML can be cached."""

    labels: tuple[SeatLabel, ...]
    allowed: int | None  # seconds for this turn's calls
    assistant: str = ""  # an `Assistance`, while an assistant is making either side's calls
    half_time: HalfTime | None = None
    seated: bool = False
    gives_orders: bool = False
    has_assistant: bool = False
    key_moment: str = ""  # why the assistant has stopped
    pending: str = ""
    contact: str = ""
    changes: tuple[tuple[int, str, int, str], ...] = ()  # id and name: who goes off, then who comes on
    in_competition: bool = False
    stand_in: str = ""  # who is calling for this seat
    may_take_back: bool = False
    missed_last_call: bool = False
    may_come_back: bool = False
    out_of_time: bool = False
    low_reserve: str = ""  # such as "1:45"
    absence: Absence | None = None
    waiting_to_start: bool = False
    waiting_for: str = ""  # the rival's name, until the start
    device_with: int | None = None
    look_away: tuple[str, str] | None = None  # on one device, who is calling and who mustn't see it


def turn_status(view: MatchView) -> TurnStatus:
    if view.over:
        return TurnStatus((), None)
    labels = tuple(_label(seat, view) for seat in view.seats)
    allowed = None
    if view.deadline and view.countdown_from:
        allowed = round((view.deadline - view.countdown_from).total_seconds())
    assistant = view.seats[0].assistant or view.seats[1].assistant
    half_time_card = half_time(view) if view.state.half_time and not assistant else None
    if view.own is None or view.side is None:
        return TurnStatus(labels, allowed, assistant, half_time_card, waiting_to_start=view.waiting_to_start)

    own, seat, rival = view.own, view.seats[view.side], view.seats[view.side.other]
    athlete, shares_device = view.state.athlete, view.device_with is not None
    return TurnStatus(
        labels,
        allowed,
        assistant,
        half_time_card,
        seated=True,
        gives_orders=not (view.only_watches or own.covered),
        has_assistant=view.has_assistant,
        key_moment=_KEY_MOMENTS.get(own.key_moment, ""),
        pending=own.pending.code if own.pending else "",
        contact=own.orders.contact,
        changes=tuple(
            (change.off, athlete(change.off).player.name, change.on, athlete(change.on).player.name)
            for change in own.orders.replacements
        ),
        in_competition=view.occasion.is_competition,
        stand_in=_STAND_INS[_stand_in(view)] if seat.stand_in else "",
        may_take_back=own.may_take_back,
        missed_last_call=seat.misses > 0,
        may_come_back=own.may_come_back,
        out_of_time=seat.reserve == 0,
        low_reserve=_low_reserve(seat, view.pace),
        absence=_absence(view, rival, own.may_hand_over) if own.may_claim else None,
        waiting_to_start=view.waiting_to_start,
        waiting_for=rival.manager_name if view.waiting_to_start else "",
        device_with=view.device_with,
        look_away=(seat.manager_name, rival.manager_name) if shares_device and not own.covered else None,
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
    no_result = any(seat.no_show for seat in view.seats)
    return Absence(rival.manager_name, why, may_hand_over, no_result)


def _low_reserve(seat: SeatView, pace: int | None) -> str:
    if not seat.reserve or not pace or seat.reserve > _WARN_AT * pace:
        return ""
    return minutes(math.ceil(seat.reserve))


def _stand_in(view: MatchView) -> SeatLabel:
    return SeatLabel.GAME_PLAN if view.occasion is Occasion.LEAGUE else SeatLabel.COMPUTER


def _label(seat: SeatView, view: MatchView) -> SeatLabel:
    if seat.stand_in:
        return _stand_in(view)
    if seat.assistant:
        return SeatLabel.ASSISTANT
    if seat.computer and view.occasion is Occasion.GAME_PLAN:
        return SeatLabel.GAME_PLAN
    if seat.computer or not seat.due or view.waiting_to_start:
        return SeatLabel.NONE
    if seat.ready:
        return SeatLabel.READY
    return SeatLabel.NONE if seat.side is view.side or view.device_with is not None else SeatLabel.THINKING
