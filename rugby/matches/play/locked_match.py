"""How a match is changed: lock its row, change it in memory, and save what differs.

Whoever makes a change then hands the result to `live.changes`, which shows it on the pages.

These are the only writes to a stored match that don't come through `locked`. Each is a single UPDATE, which
waits for the lock of any row that it touches, and `save` never writes back a column that it didn't change.
One that pages should show must also raise a revision.

- `timekeeper_election.tick` extends the deadlines of all live matches at once, after downtime.
- `deadlines.postpone` sets aside a match that may be too damaged to read.
- `account_changes.hand_over` moves a guest's seats in finished matches to an account.
- Deleting a manager or a club empties the seats' links to it.
- `competitions.removed_names` replaces the name of a deleted manager or a hidden club.

Once a match is over nobody adds a turn, so `tasks.archive` needs no lock to move its turns into an archive.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from operator import attrgetter

import msgspec
from django.db import transaction
from django.utils import timezone

from rugby import hooks
from rugby.coaching.values.payoff_matrix import win_probability
from rugby.engine.calls import LEAVE, Call, Orders
from rugby.engine.dice import CheckableDice
from rugby.engine.events import Event, Revealed
from rugby.engine.state import State
from rugby.engine.team import SIDES, Side
from rugby.engine.turn import play_turn
from rugby.matches import limits
from rugby.matches.models import Ending, Match, Seat, Turn, prepared
from rugby.matches.models.match import RESULTS
from rugby.matches.models.packing import Inputs, PlayedTurn, ShownOdds, pack
from rugby.matches.play import rows, timing
from rugby.matches.play.snapshot import Snapshot
from rugby.matches.play.state_cache import pack_and_cache

logger = logging.getLogger(__name__)

# Everyone may see a change to one of these. A change to any other column is its seat's secret.
_SHOWN_OF_A_SEAT = attrgetter(
    "manager_id",
    "manager_name",
    "misses",
    "misses_on_return",
    "stand_in",
    "assistant",
    "wants_rematch",
)

Change = Callable[["LockedMatch"], None]


@contextmanager
def locked(match_id: str) -> Iterator["LockedMatch"]:
    """Nobody else can change the match until the block ends. An exception undoes all of it."""
    with transaction.atomic():
        game = LockedMatch.read(match_id, lock=True)
        yield game
        game.save()


def change_under_lock(match_id: str, change: Change) -> Snapshot:
    with locked(match_id) as game:
        change(game)
    return game


class LockedMatch(Snapshot):
    """A snapshot that may be changed, because its row is held."""

    def __init__(self, match: Match, seats: tuple[Seat, Seat]) -> None:
        super().__init__(match, seats)
        self._as_read = [rows.values(row) for row in (match, *seats)]
        self._seats_as_shown = self._shown_of_seats()
        self._new_turns: list[Turn] = []

    def set_orders(self, side: Side, orders: Orders) -> None:
        self.seats[side].orders = msgspec.json.encode(orders).decode()

    def take_call(self, side: Side, call: Call, salt: str) -> None:
        """Note the call and, if it was the last one due, play the turn."""
        self.seats[side].call, self.seats[side].salt = call.code, salt
        if not self.owes_call(side.other) and not self.match.waiting_to_start:
            self.play()

    def start_after_wait(self) -> None:
        """Start the first countdown, or play the turn if its calls were made during the wait."""
        self.match.waiting_to_start = False
        self._start_countdown(0, queued=False)
        if not any(map(self.owes_call, SIDES)):
            self.play()

    def play(self) -> None:
        """Play the turn. A side that has not called leaves it to its player."""
        match, before = self.match, self.state
        inputs = Inputs(
            (self._call_to_play(Side.HOME), self._call_to_play(Side.AWAY)),
            (self.orders(Side.HOME), self.orders(Side.AWAY)),
            (self._computer_called(Side.HOME), self._computer_called(Side.AWAY)),
        )
        salts = (self.seats[0].salt, self.seats[1].salt)
        if self.exercise:
            salts = self.exercise.salts(before, inputs, match.seed)
        dice = CheckableDice(match.seed, match.turn, *salts)
        state, events = play_turn(before, inputs.calls, inputs.orders, dice)
        for side, orders in zip(SIDES, inputs.orders, strict=True):
            self.seats[side].call = self.seats[side].salt = ""
            if orders.replacements:
                self.set_orders(side, state.teams[side].still_possible(orders))
        logger.debug("Match %s, turn %d: played", match.pk, match.turn)
        revealed = next(event for event in events if isinstance(event, Revealed))
        self.write_turn(state, events, inputs, salts, ShownOdds.of(before, revealed, self.button_figures))
        # These need the payoff matrix that gave the win probability, and another match may soon replace it.
        _ = self.calls_in_view

    def write_turn(
        self,
        state: State,
        events: list[Event],
        inputs: Inputs,
        salts: tuple[str, str],
        odds: ShownOdds | None,
    ) -> None:
        """Store the turn that led to `state`, and ask for the next calls or blow for full time."""
        match = self.match
        manager_called = any(self.calls[side] and not self.computer_plays(side) for side in SIDES)
        self.tally.add(events)
        match.packed_state, match.packed_tally = pack_and_cache(state), pack(self.tally)
        match.turn, match.period, match.clock = state.turn, state.period, state.clock
        match.home_score, match.away_score = state.score
        match.win_probability = win_probability(state)
        self.last = PlayedTurn(state.turn - 1, events, odds, state.score, match.win_probability, salts)
        packed = {"packed_play": pack(self.last), "packed_inputs": pack(inputs)}
        self._new_turns.append(rows.build(Turn, match_id=match.pk, number=self.last.number, **packed))
        if state.over:
            self.finish(Ending.FULL_TIME, state.winner)
        elif self.exercise and self.exercise.ends_before_time(state):
            self.finish(Ending.LESSON)
        else:
            self._start_countdown(timing.seconds_to_watch(events), queued=not manager_called)

    def give_time_to_call(self) -> None:
        """A manager who returns in the middle of a turn has a whole countdown."""
        match = self.match
        if match.pace and match.countdown_from and match.countdown_from < timezone.now():
            self._start_countdown(0, queued=False)

    def finish(self, ending: Ending, winner: Side | None = None) -> None:
        match = self.match
        no_show = any(seat.is_no_show for seat in self.seats)
        if ending in RESULTS and no_show and not self.occasion.is_competition:
            ending, winner = Ending.CALLED_OFF, None
        match.finished_at, match.ending, match.winner = timezone.now(), ending, winner
        match.countdown_from = match.deadline = None
        for seat in self.seats:
            seat.call, seat.salt, seat.orders, seat.kept_orders, seat.plan = "", "", "{}", "{}", ""

    def save(self) -> None:
        """Write the columns that have changed, and raise the revisions of those who may see the change."""
        self._set_computer_deadline()
        statements = [prepared.insert(turn) for turn in self._new_turns]
        columns = rows.changed(self.match, self._as_read[0])
        if columns or self._shown_of_seats() != self._seats_as_shown:
            statements.append(_update(self.match, columns))
        for seat, as_read in zip(self.seats, self._as_read[1:], strict=True):
            if of_seat := rows.changed(seat, as_read):
                statements.append(_update(seat, of_seat))
        prepared.write(statements)
        self._announce(columns)

    def _announce(self, columns: list[str]) -> None:
        match = self.match
        if "finished_at" in columns:
            logger.info("Match %s, turn %d: %s", match.pk, match.turn, Ending(match.ending).label)
            hooks.matches.finished(match)
        elif "home_score" in columns or "away_score" in columns:
            hooks.matches.score_changed()

    def _set_computer_deadline(self) -> None:
        match = self.match
        if self.computer_to_call() is None:
            match.computer_deadline = None
        elif self.between_computers or self.unattended:
            match.computer_deadline = match.countdown_from
        elif self.last or not match.computer_deadline:
            match.computer_deadline = timezone.now() + limits.WAIT_FOR_COMPUTER

    def _call_to_play(self, side: Side) -> Call | None:
        return (self.legal_call(side, self.seats[side].call) or LEAVE) if self.calls[side] else None

    def _computer_called(self, side: Side) -> bool:
        return bool(self.calls[side]) and self.computer_plays(side)

    def _start_countdown(self, animation_seconds: float, *, queued: bool) -> None:
        """It starts when the turn's animation ends. A `queued` turn is shown only after the one before."""
        match, now = self.match, timezone.now()
        shown_from = max(now, match.countdown_from or now) if queued else now
        half_time = self.state.half_time
        if half_time and self.between_computers:
            animation_seconds += limits.COMPUTERS_HALF_TIME_SECONDS
        match.countdown_from = shown_from + timedelta(seconds=animation_seconds)
        if self.unattended:
            match.countdown_from = now + limits.UNATTENDED_TURN
        if match.pace is None:
            match.deadline = None if self.occasion.is_competition else now + limits.WAIT_AGAINST_COMPUTER
        else:
            seconds = max(match.pace, limits.FIRST_CALL_SECONDS) if match.turn == 1 else match.pace
            seconds += limits.HALF_TIME_SECONDS * half_time
            match.deadline = match.countdown_from + timedelta(seconds=seconds)

    def _shown_of_seats(self) -> list[object]:
        return [(bool(seat.call), _SHOWN_OF_A_SEAT(seat)) for seat in self.seats]


def _update(row: Match | Seat, columns: list[str]) -> prepared.Statement:
    row.revision += 1
    return prepared.update(row, ["revision", *columns])
