"""Starting a match from a position, as a retry, a lesson and a daily challenge all do.

The new match gets copies of the turns that led to the position, and goes on from there with a seed of its
own. Its seats are linked to no club or player, so it counts in no career.
"""

import logging
from collections.abc import Sequence

from django.db import transaction

from rugby.accounts.models import Manager
from rugby.coaching.computer import Level
from rugby.coaching.tally import Tally
from rugby.engine.calls import Orders
from rugby.engine.state import State
from rugby.engine.team import Side
from rugby.matches.models import Match, Seat, Terms, Turn
from rugby.matches.models.packing import pack
from rugby.matches.models.turn import StoredTurn
from rugby.matches.play import capacity, starting
from rugby.matches.play.locked_match import LockedMatch

# The level that takes a person's side. A computer keeps its own.
RIVALS_LEVEL = Level.HARD
_NO_ORDERS = Orders()

logger = logging.getLogger(__name__)


class Position:
    """Making one is the slow part of starting from it, so do that outside any transaction."""

    def __init__(self, state: State, turns: Sequence[StoredTurn], seats: Sequence[Seat]) -> None:
        """`turns` run from the toss up to `state`. The seats need not be stored: they are only copied."""
        self.state, self.seats = state, seats
        *earlier, self.latest = turns
        decoded = [(stored.played, stored.inputs) for stored in earlier]
        self.packed_turns = [(pack(played), pack(inputs)) for played, inputs in decoded]
        self.packed_tally = pack(Tally.of(played.events for played, _ in decoded))


def start(
    position: Position, manager: Manager | None, side: Side, orders: Orders = _NO_ORDERS, **columns: object
) -> Match:
    """The manager takes `side`, or with no manager the computer has both. `columns` are the match's."""
    state = position.state
    if manager:
        own = position.seats[side]
        capacity.check_for_room()
        entrant = starting.Entrant(manager, starting.ScratchSide(own.squad, own.colour, own.trim))
        starting.check_entrant(entrant, Terms(pace=None))
    match = Match(
        knock_out=state.knock_out,
        length=state.length,
        first_turn=state.turn,
        rules_version=state.edition,
        packed_state=pack(state),
        packed_tally=position.packed_tally,
        **columns,
    )
    with transaction.atomic():
        match.save(force_insert=True)
        Turn.objects.bulk_create(
            Turn(match=match, number=number, packed_play=play, packed_inputs=inputs)
            for number, (play, inputs) in enumerate(position.packed_turns)
        )
        home, away = (_seat(match, seat, manager if seat.side == side else None) for seat in position.seats)
        game, played = LockedMatch(match, (home, away)), position.latest.played
        game.set_orders(side, orders)
        game.write_turn(state, played.events, position.latest.inputs, played.salts, played.odds)
        game.save()
    logger.info("Match %s, turn %d: started from a position", match.pk, state.turn)
    return match


def _seat(match: Match, original: Seat, manager: Manager | None) -> Seat:
    level = Level(original.computer or RIVALS_LEVEL)
    computers_name = "Computer" if match.exercise else Seat.name_of_computer(level)  # It plays at no level.
    return Seat.objects.create(
        match=match,
        side=original.side,
        manager=manager,
        computer="" if manager else level.value,
        manager_name=str(manager) if manager else computers_name,
        club_name=original.club_name,
        colour=original.colour,
        trim=original.trim,
        packed_squad=original.packed_squad,
        player_ids=[None] * len(original.player_ids),
    )
