"""A match as the database holds it at one instant, secrets and all, and the views that are made from it."""

from functools import lru_cache
from typing import Self

import msgspec
from django.utils import timezone
from django.utils.functional import cached_property
from msgspec.structs import replace

from rugby import hooks
from rugby.coaching.computer import Computer, Level
from rugby.coaching.game_plan import GamePlan, PlannedComputer
from rugby.coaching.style import Style
from rugby.coaching.tally import Tally
from rugby.engine.button_figures import FiguresByCall
from rugby.engine.calls import Call, Orders
from rugby.engine.dice import seed_hash
from rugby.engine.rules.edition import Length
from rugby.engine.state import State
from rugby.engine.team import SIDES, Side
from rugby.matches import limits
from rugby.matches.models import Ending, Match, Occasion, Seat
from rugby.matches.models.match import HIDDEN_CLUB, named_as_shown
from rugby.matches.models.packing import PlayedTurn
from rugby.matches.play import rows, time_reserve
from rugby.matches.play.exercise import Exercise, rivals_seed
from rugby.matches.play.match_view import MatchView, OwnView, SeatView
from rugby.matches.play.state_cache import CachedState, cached_state

_ORDERS = msgspec.json.Decoder(Orders)
_seed_hash = lru_cache(maxsize=1024)(seed_hash)
_PLANS = msgspec.json.Decoder(GamePlan)
_COVERED = OwnView([], None, Orders(), may_claim=False, may_hand_over=False, covered=True)


class Snapshot:
    """It never leaves the server: pages and frames get a `view`."""

    def __init__(self, match: Match, seats: tuple[Seat, Seat]) -> None:
        self.match = match
        self.seats = seats
        self.rematch_id: str | None = None
        self.last: PlayedTurn | None = None  # the latest turn, if it has just been played or was asked for
        self._state_cache = cached_state(match.packed_state)

    @classmethod
    def read(cls, match_id: str, *, lock: bool = False) -> Self:
        """Raises `Match.DoesNotExist`."""
        match, seats = rows.read(match_id, lock=lock)
        if match.simulated:
            replayed = match.script.replayed
            match.packed_state, match.packed_tally = replayed.packed_state, replayed.packed_tally
        snapshot = cls(match, seats)
        if snapshot.match.over and any(seat.wants_rematch for seat in snapshot.seats):
            snapshot.rematch_id = (
                Match.objects.filter(rematch_of=match_id).values_list("pk", flat=True).first()
            )
        return snapshot

    @property
    def _cached(self) -> CachedState:
        if self._state_cache.packed != self.match.packed_state:
            self._state_cache = cached_state(self.match.packed_state)
        return self._state_cache

    @property
    def state(self) -> State:
        return self._cached.state

    @cached_property
    def tally(self) -> Tally:
        return self.match.tally

    @property
    def calls(self) -> tuple[list[Call], list[Call]]:
        """The legal calls of each side."""
        return ([], []) if self.match.over else self._cached.calls

    @property
    def button_figures(self) -> FiguresByCall:
        """The figures for each call of the attack."""
        return {} if self.match.over else self._cached.button_figures

    @property
    def calls_in_view(self) -> list[Call]:
        """The calls of the attack that get a button of their own."""
        return [] if self.match.over else self._cached.calls_in_view

    @cached_property
    def occasion(self) -> Occasion:
        return Occasion(self.match.occasion)

    @property
    def exercise(self) -> Exercise | None:
        return hooks.practice.exercise(self.match.exercise) if self.match.exercise else None

    @property
    def rematch_length(self) -> Length:
        """The one on offer, or else this match's."""
        return Length(self.match.rematch_length or self.match.length)

    @property
    def version(self) -> int:
        """Grows with every change, secret or not, so no page may be told it."""
        return self.match.revision + self.seats[0].revision + self.seats[1].revision

    def revision(self, side: Side | None) -> int:
        """Grows with every change that this viewer may see, and with no other."""
        return self.match.revision + (0 if side is None else self.seats[side].revision)

    def side_of(self, manager_id: int | None) -> Side | None:
        seated = (side for side in SIDES if self.seats[side].manager_id == manager_id)
        return None if manager_id is None else next(seated, None)

    def side_played_by(self, manager_id: int | None) -> Side | None:
        """Their own or, for two on one device, that of whoever has the device."""
        side, device_with = self.side_of(manager_id), self.match.device_with
        return side if side is None or device_with is None else Side(device_with)

    def is_covered(self, side: Side) -> bool:
        """On one device, a side is hidden unless it has both the device and a call to make."""
        device_with = self.match.device_with
        return device_with is not None and not (device_with == side and self.owes_call(side))

    def legal_call(self, side: Side, code: str) -> Call | None:
        return self._cached.by_code[side].get(code) if code and not self.match.over else None

    def orders(self, side: Side) -> Orders:
        return _ORDERS.decode(self.seats[side].orders)

    def own_orders(self, side: Side) -> Orders:
        """The manager's, even while a stand-in gives others, less any change that can no longer be made."""
        if not self.seats[side].stand_in:
            return self.orders(side)
        return self.state.teams[side].still_possible(_ORDERS.decode(self.seats[side].kept_orders))

    def owes_call(self, side: Side) -> bool:
        return bool(self.calls[side]) and not self.seats[side].call

    def computer_plays(self, side: Side) -> bool:
        seat = self.seats[side]
        return bool(seat.computer or seat.stand_in or seat.assistant)

    def computer_to_call(self) -> Side | None:
        return next((side for side in SIDES if self.computer_plays(side) and self.owes_call(side)), None)

    @property
    def between_computers(self) -> bool:
        return all(seat.computer for seat in self.seats)

    @property
    def assisted(self) -> bool:
        """Whether an assistant is making a manager's calls. Turns then follow each other with no pause."""
        return any(seat.assistant for seat in self.seats)

    @property
    def unattended(self) -> bool:
        """A competition's match with a stand-in for every manager. It is played out briskly."""
        home, away = self.seats
        return bool((home.stand_in and (away.stand_in or away.computer)) or (away.stand_in and home.computer))

    def waits_for_spectators(self) -> bool:
        """When no manager is calling, the next turn waits until the last one's animation has ended."""
        shown_by = self.match.countdown_from
        return (
            (self.between_computers or self.unattended) and shown_by is not None and timezone.now() < shown_by
        )

    def may_take_back(self, side: Side) -> bool:
        """In a competition, only while there is a countdown and a reserve to keep a manager from stalling."""
        seat = self.seats[side]
        if self.match.over or not seat.stand_in:
            return False
        return not self.occasion.is_competition or bool(time_reserve.seconds_left(self.match, seat))

    def is_awaited(self, side: Side) -> bool:
        """Whether the match began without this manager, who then takes over just by connecting.

        A manager who left later must send a command, because a phone reconnects even in a pocket.
        """
        return self.may_take_back(side) and not self.seats[side].misses

    def has_left(self, side: Side) -> bool:
        return self.seats[side].misses >= limits.MISSES_TO_CLAIM and not self.has_just_come_back(side)

    def has_just_come_back(self, side: Side) -> bool:
        """Whether the manager has returned, and has neither made a call nor missed one since."""
        return 0 < self.seats[side].misses_on_return == self.seats[side].misses

    def may_come_back(self, side: Side) -> bool:
        """Only once for each run of missed calls, or a manager could block every claim by reloading."""
        seat = self.seats[side]
        return not seat.stand_in and seat.misses - seat.misses_on_return >= limits.MISSES_TO_CLAIM

    def may_claim(self, side: Side) -> bool:
        if self.match.over or self.seats[side].stand_in or self.occasion.is_competition:
            return False
        own_spent, rivals_spent = (
            time_reserve.is_spent(self.match, self.seats[s]) for s in (side, side.other)
        )
        return self.has_left(side.other) or (rivals_spent and not own_spent)

    def view(self, side: Side | None, spectator_view: MatchView | None = None) -> MatchView:
        """A seat's view is the spectators' view plus that seat's secrets. Pass theirs in if you have it."""
        public = spectator_view or self._public_view()
        if side is None:
            return public
        if not self.is_covered(side):
            return replace(public, side=side, own=self._own_view(side), revision=self.revision(side))
        if self.match.over:  # Both are reading the report, so it speaks to neither.
            return replace(public, revision=self.revision(side))
        return replace(public, side=side, own=_COVERED, revision=self.revision(side))

    def _public_view(self) -> MatchView:
        match = self.match
        timed = match.pace and not match.waiting_to_start
        return MatchView(
            id=match.pk,
            side=None,
            own=None,
            revision=match.revision,
            seats=(self._seat_view(Side.HOME), self._seat_view(Side.AWAY)),
            state=self._shown_state(),
            button_figures=self.button_figures,
            tally=self.tally,
            win_probability=match.win_probability,
            pace=match.pace,
            rated=match.rated,
            countdown_from=match.countdown_from if timed else None,
            deadline=match.deadline if timed and not match.over else None,
            started_at=match.started_at,
            ending=Ending(match.ending) if match.over else None,
            winner=None if match.winner is None else Side(match.winner),
            rematch_id=self.rematch_id,
            rematch_length=self.rematch_length,
            seed_hash=_seed_hash(match.seed),
            seed=match.seed if match.seed_is_public else None,
            occasion=self.occasion,
            simulated=match.simulated,
            exercise=self.exercise,
            retry_of=match.retry_of_id,
            first_turn=match.first_turn,
            waiting_to_start=match.waiting_to_start,
            device_with=match.device_with,
        )

    def _shown_state(self) -> State:
        (home, away), names = self.state.teams, [seat.club_name for seat in self.seats]
        if HIDDEN_CLUB not in names:
            return self.state
        teams = named_as_shown(home, names[0]), named_as_shown(away, names[1])
        return msgspec.structs.replace(self.state, teams=teams)

    def _seat_view(self, side: Side) -> SeatView:
        seat = self.seats[side]
        return SeatView(
            side=side,
            club_name=seat.club_name,
            manager_name=seat.manager_name,
            manager_id=seat.manager_id,
            club_id=seat.club_id,
            colour=seat.colour,
            trim=seat.trim,
            computer=seat.computer,
            stand_in=seat.stand_in,
            due=bool(self.calls[side]),
            ready=bool(seat.call),
            misses=seat.misses,
            wants_rematch=seat.wants_rematch,
            no_show=seat.is_no_show,
            was_removed=seat.was_removed,
            reserve=time_reserve.seconds_left(self.match, seat),
            assistant=seat.assistant,
            style=self._public_style(side),
        )

    def _public_style(self, side: Side) -> Style | None:
        """A game plan is its manager's secret, except in a series, where it is the computer's club's own."""
        seat = self.seats[side]
        if not seat.computer or self.match.exercise or (seat.plan and self.occasion is not Occasion.SERIES):
            return None
        level = Level(seat.computer)
        computer = PlannedComputer(_PLANS.decode(seat.plan), level) if seat.plan else Computer(level)
        return computer.style(self.state, side)

    def _own_view(self, side: Side) -> OwnView:
        seat, may_claim, may_take_back = self.seats[side], self.may_claim(side), self.may_take_back(side)
        has_no_say = seat.assistant or (seat.stand_in and not may_take_back)
        return OwnView(
            calls=[] if has_no_say else self.calls[side],
            pending=self.legal_call(side, seat.call),
            orders=self.own_orders(side),
            may_claim=may_claim,
            may_hand_over=may_claim and self.has_left(side.other) and not self.seats[side.other].stand_in,
            calls_in_view=self.calls_in_view if side is self.state.attacking else [],
            may_come_back=self.may_come_back(side),
            key_moment=seat.key_moment,
            may_take_back=may_take_back,
            plan=_PLANS.decode(seat.plan) if seat.plan else None,
            choices_seed=rivals_seed(self.match.seed) if seat.computer and self.match.exercise else "",
        )
