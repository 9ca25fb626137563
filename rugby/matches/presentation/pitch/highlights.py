"""Which turns make up the highlights: each try, with the line break that led to it."""

from collections.abc import Sequence
from typing import NamedTuple

from rugby.engine.calls import TWO_ON_ONE_GUESSES
from rugby.engine.events import Revealed, TryScored
from rugby.engine.pitch.picture import Picture
from rugby.matches.models.packing import PlayedTurn


class Highlight(NamedTuple):
    start: Picture  # where everyone was before its first turn
    turns: range


def highlights(turns: Sequence[PlayedTurn]) -> list[Highlight]:
    """`turns` is the whole match so far, from the toss."""
    found = []
    for number, turn in enumerate(turns):
        if any(isinstance(event, TryScored) for event in turn.events):
            first = number
            while _starts_at_a_line_break(turns[first]):
                first -= 1
            frames = (
                event.frame for earlier in reversed(turns[:first]) for event in reversed(earlier.events)
            )
            found.append(Highlight(next(filter(None, frames)), range(first, number + 1)))
    return found


def _starts_at_a_line_break(turn: PlayedTurn) -> bool:
    calls = turn.events[0]
    return isinstance(calls, Revealed) and calls.reply is not None and calls.reply.kind in TWO_ON_ONE_GUESSES
