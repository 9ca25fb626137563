"""Trying again: a match against the computer that takes up a finished one at any turn, with fresh dice."""

from itertools import islice

from rugby.accounts.models import Manager
from rugby.engine.state import State
from rugby.engine.team import Side
from rugby.matches.models import Match, Occasion, stored_turns
from rugby.matches.models.packing import FormatError
from rugby.matches.play import capacity, from_position, starting
from rugby.matches.records.record import record_of
from rugby.matches.records.verification import DiffersError, replayed_states
from rugby.matches.refusal import RefusedError


def try_again(manager: Manager, original: Match, side: Side, turn: int) -> Match:
    """The manager has `side`, and `turn` is the next to be played."""
    if not original.over:
        raise RefusedError("A match can be tried again only once it is over.")
    if original.exercise:
        raise RefusedError("A lesson or a daily challenge can be played again only from its own page.")
    if original.occasion == Occasion.ONE_DEVICE:
        raise RefusedError("A match for two on one device can’t be tried again.")
    if original.occasion == Occasion.GAME_PLAN:
        raise RefusedError("A match against a game plan can’t be tried again.")
    if original.occasion != Occasion.FRIENDLY:
        raise RefusedError("A competition’s match or an exhibition can’t be tried again: its result stands.")
    if not 1 <= turn < original.turn:
        raise RefusedError(f"That match has no turn {turn} to try again from.")
    capacity.check_for_room()  # before the match is replayed, which a full server has no time for
    state = _state_before(original, turn)
    *earlier, to_come = stored_turns(original.pk, before=turn + 1)
    return from_position.start(
        from_position.Position(state, earlier, list(original.seats.all())),
        manager,
        side,
        to_come.inputs.orders[side],
        retry_of=_source(original, turn),
        seed=starting.new_seed(),
    )


def _state_before(match: Match, turn: int) -> State:
    try:
        return next(islice(replayed_states(record_of(match)), turn - 1, None))
    except (DiffersError, FormatError):
        raise RefusedError("That match doesn't replay, so it can't be tried again.") from None


def _source(match: Match, turn: int) -> Match:
    """The turn before may itself be a copy, and then it is the earlier match that is being tried again."""
    while match.retry_of and match.first_turn >= turn:
        match = match.retry_of
    return match
