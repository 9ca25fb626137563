"""A challenge's solution, turn by turn. It is a stored match in which a coach won with the day's dice."""

from typing import NamedTuple

from rugby.matches.play import queries
from rugby.matches.play.snapshot import Snapshot
from rugby.matches.presentation.commentary.entries import entries
from rugby.matches.presentation.commentary.lines import caption_of
from rugby.matches.presentation.commentary.reveal import ShownCall
from rugby.matches.presentation.words.short_names import short_names


class CoachsTurn(NamedTuple):
    calls: list[ShownCall]  # the coach's first
    caption: str


def solution_turns(match_id: str) -> list[CoachsTurn]:
    view = Snapshot.read(match_id).view(None)
    told = entries(view, queries.played_turns(match_id, view.first_turn), short_names(view.state))
    return [
        CoachsTurn(sorted(entry.reveal.calls, key=lambda call: call.side), caption_of(entry.lines))
        for entry in reversed(told)
        if entry.reveal
    ]
