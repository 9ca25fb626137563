"""Trying again: a match against the computer that takes up a finished one at any turn, with fresh dice."""

import logging
from itertools import islice

from django.db import transaction

from rugby.accounts.models import Manager
from rugby.coaching.computer import Level
from rugby.coaching.tally import Tally
from rugby.engine.state import State
from rugby.engine.team import Side
from rugby.matches.models import Match, Occasion, Seat, Terms, Turn, stored_turns
from rugby.matches.models.packing import FormatError, pack
from rugby.matches.play import capacity, starting
from rugby.matches.play.locked_match import LockedMatch
from rugby.matches.records.record import record_of
from rugby.matches.records.verification import DiffersError, replayed_states
from rugby.matches.refusal import RefusedError

# The level that takes a person's side. A computer keeps its own.
RIVALS_LEVEL = Level.HARD

logger = logging.getLogger(__name__)


def try_again(manager: Manager, original: Match, side: Side, turn: int) -> Match:
    """The manager has `side`, and `turn` is the next to be played."""
    if not original.over:
        raise RefusedError("A match can be tried again only once it is over.")
    if original.occasion != Occasion.FRIENDLY:
        raise RefusedError("A competition’s match or an exhibition can’t be tried again: its result stands.")
    if not 1 <= turn < original.turn:
        raise RefusedError(f"That match has no turn {turn} to try again from.")
    capacity.check_for_room()
    own = original.seats.all()[side]
    entrant = starting.Entrant(manager, starting.ScratchSide(own.squad, own.colour, own.trim))
    starting.check_entrant(entrant, Terms(pace=None))
    state = _state_before(original, turn)
    *earlier, latest, to_come = stored_turns(original.pk, before=turn + 1)
    tally, match = Tally(), _new_match(original, state)
    copies = []
    for stored in earlier:
        played = stored.played
        tally.add(played.events)
        copies.append(
            Turn(
                match=match, number=stored.number, packed_play=pack(played), packed_inputs=pack(stored.inputs)
            )
        )
    match.packed_tally = pack(tally)
    with transaction.atomic():
        match.save(force_insert=True)
        Turn.objects.bulk_create(copies)
        home, away = (
            _seat(match, seat, manager if seat.side == side else None) for seat in original.seats.all()
        )
        game, played = LockedMatch(match, (home, away)), latest.played
        game.set_orders(side, to_come.inputs.orders[side])
        game.write_turn(state, played.events, latest.inputs, played.salts, played.odds)
        game.save()
    logger.info("Match %s, turn %d: started as a retry of %s", match.pk, turn, original.pk)
    return match


def _state_before(match: Match, turn: int) -> State:
    try:
        return next(islice(replayed_states(record_of(match)), turn - 1, None))
    except (DiffersError, FormatError):
        raise RefusedError("That match doesn't replay, so it can't be tried again.") from None


def _new_match(original: Match, state: State) -> Match:
    source = original
    # The turn before may itself be a copy, and then it is the earlier match that is being tried again.
    while source.retry_of and source.first_turn >= state.turn:
        source = source.retry_of
    return Match(
        knock_out=original.knock_out,
        length=original.length,
        retry_of=source,
        first_turn=state.turn,
        seed=starting.new_seed(),
        rules_version=state.edition,
        packed_state=pack(state),
    )


def _seat(match: Match, original: Seat, manager: Manager | None) -> Seat:
    """The seat isn't linked to the club or its players, so that a retry counts in no career."""
    level = original.computer or RIVALS_LEVEL.value
    return Seat.objects.create(
        match=match,
        side=original.side,
        manager=manager,
        computer="" if manager else level,
        manager_name=str(manager) if manager else f"Computer ({level})",
        club_name=original.club_name,
        colour=original.colour,
        trim=original.trim,
        packed_squad=original.packed_squad,
        player_ids=[None] * len(original.player_ids),
    )
