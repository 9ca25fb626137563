"""Checking a record, which may have been altered by anyone in any way."""

from collections.abc import Iterator
from itertools import zip_longest
from operator import attrgetter
from pathlib import Path

import msgspec

from rugby.engine.calls import IllegalCallError
from rugby.engine.dice import CheckableDice, seed_hash
from rugby.engine.events import Event, with_reasons
from rugby.engine.rules.editions import EDITIONS
from rugby.engine.state import State
from rugby.engine.team import SIDES, Side
from rugby.engine.turn import play_turn, start_match
from rugby.matches import limits
from rugby.matches.models import Ending
from rugby.matches.records.record import RECORD_FORMAT, Record, RecordedTurn

# The ways to end early, each with whether the match then has a winner.
_EARLY_ENDINGS = {
    (Ending.CONCEDED, True),
    (Ending.CLAIMED, True),
    (Ending.CALLED_OFF, False),
    (Ending.ABANDONED, False),
    (Ending.STOPPED, False),
    (Ending.LESSON, False),
}


class UnreadableError(Exception):
    """The file is no record that this version can read."""


class DiffersError(Exception):
    """The record is not what its seed, squads and calls lead to."""


class _Heading(msgspec.Struct):
    format: int


def read(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            text = file.read(limits.RECORD_BYTES + 1)
    except OSError as error:
        raise UnreadableError(f"Can't read {path}: {error.strerror}.") from None
    if len(text) > limits.RECORD_BYTES:
        raise UnreadableError(f"{path} is over {limits.RECORD_BYTES >> 20} MB, which no record is.")
    try:
        if (found := msgspec.json.decode(text, type=_Heading).format) != RECORD_FORMAT:
            raise UnreadableError(f"{path} is in format {found}; this version reads format {RECORD_FORMAT}.")
        return msgspec.json.decode(text, type=Record)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise UnreadableError(f"{path} is damaged, or is not a match record: {error}") from None


def why_not_replayable(record: Record) -> str | None:
    """Why this version can't replay the record, if it can't."""
    if record.rules_changed:
        return "the rules changed while it was being played"
    if (record.rules_version, record.length) not in EDITIONS:
        return f"this version doesn't have edition {record.rules_version} of the rules"
    return None


def verify(record: Record) -> None:
    """Raise `DiffersError` at the first thing that is wrong. Under unknown rules it checks only the dice."""
    if seed_hash(record.seed) != record.seed_hash:
        raise DiffersError("The seed does not have the hash that was shown before kick-off.")
    if not record.turns:
        raise DiffersError("Turn 0 is missing.")
    state = None
    for number, turn in enumerate(record.turns):
        if turn.number != number:
            raise DiffersError(f"Turn {number} is missing or out of order.")
        _check_dice(record.seed_for(number), turn)
        if not why_not_replayable(record):
            state = _replay(record, state, turn)
    if state is not None:
        _check_result(record, state)


def replayed_states(record: Record) -> Iterator[State]:
    """The state after each turn, from the toss on. Raises `DiffersError` at one that doesn't replay."""
    state = None
    for turn in record.turns:
        yield (state := _replay(record, state, turn))


def _check_dice(seed: str, turn: RecordedTurn) -> None:
    dice = CheckableDice(seed, turn.number, *turn.salts)
    for roll in (roll for event in turn.events for roll in event.rolls):
        contest = roll.contest
        if len(contest.weights) != len(contest.outcomes) or min(contest.weights, default=0) < 0:
            raise _differs(turn, f"the odds of {contest.name!r} make no sense")
        if not contest.total or roll.draw != dice.draw(contest):
            raise _differs(turn, f"the dice did not draw {roll.draw} for {contest.name!r}")
        if roll.outcome != contest.outcome_of(roll.draw):
            raise _differs(turn, f"a draw of {roll.draw} for {contest.name!r} is not {roll.outcome!r}")


def _replay(record: Record, before: State | None, turn: RecordedTurn) -> State:
    dice = CheckableDice(record.seed_for(turn.number), turn.number, *turn.salts)
    if before is None:
        home, away = (side.squad for side in record.sides)
        state, events = start_match(
            home, away, dice, record.knock_out, edition=record.rules_version, length=record.length
        )
    elif before.over:
        raise _differs(turn, "the match was already over")
    else:
        try:
            state, events = play_turn(before, turn.calls, turn.orders, dice)
        except IllegalCallError as error:
            raise _differs(turn, f"a call is not legal: {str(error).rstrip('.')}") from None
    for place, (replayed, recorded) in enumerate(zip_longest(events, turn.events), start=1):
        if _substance(replayed) != _substance(recorded):
            raise _differs(turn, f"event {place} is {_name(recorded)}, unlike the replay's {_name(replayed)}")
    return state


def _substance(event: Event | None) -> bytes:
    """All of an event but the wording of its reasons, which any version may mend."""
    return msgspec.json.encode(event and with_reasons(event, attrgetter("worth")))


def _check_result(record: Record, state: State) -> None:
    if record.ending == Ending.FULL_TIME and not state.over:
        raise DiffersError(f"Turn {state.turn} is missing: the record stops before full time.")
    if record.score != state.score:
        raise DiffersError(
            "The score is {}–{} in the record and {}–{} in the replay.".format(*record.score, *state.score)
        )
    if not state.over and (record.ending, record.winner is not None) not in _EARLY_ENDINGS:
        raise DiffersError("The record's ending and winner are not a way for a match to end early.")
    at_full_time = {(Ending.FULL_TIME, state.winner), (Ending.CALLED_OFF, None)}
    if state.over and (record.ending, record.winner) not in at_full_time:
        raise DiffersError("The record's result is not the one that the replay reaches at full time.")
    if record.ending == Ending.CALLED_OFF and all(_made_first_call(record, side) for side in SIDES):
        raise DiffersError("The record says that the match was called off, but both sides made a call.")


def _made_first_call(record: Record, side: Side) -> bool:
    """A missed call has no salt. A later one may have the salt of a computer that stood in."""
    turns = record.turns[record.first_turn :]
    return next((bool(turn.salts[side]) for turn in turns if turn.calls[side] is not None), False)


def _differs(turn: RecordedTurn, how: str) -> DiffersError:
    return DiffersError(f"Turn {turn.number} differs: {how}.")


def _name(event: Event | None) -> str:
    return type(event).__name__ if event else "nothing"
