"""A finished match's commentary and report. They are rendered once and kept for the next reader."""

from functools import cached_property
from threading import Lock

from cachetools import LRUCache, cached
from django.utils.safestring import SafeString
from msgspec.structs import replace

from rugby.matches.models.packing import PlayedTurn
from rugby.matches.play import queries
from rugby.matches.play.match_view import MatchView
from rugby.matches.presentation.commentary.entries import entries
from rugby.matches.presentation.rendering import render_turn_part
from rugby.matches.presentation.report.full_report import Report, report
from rugby.matches.presentation.scoreboard import replayed_scoreboards
from rugby.matches.presentation.words.short_names import short_names

_MATCHES_KEPT = 16  # at about half a megabyte each


class FinishedParts:
    def __init__(self, view: MatchView) -> None:
        self._view = replace(view, side=None, own=None)

    @cached_property
    def commentary(self) -> SafeString:
        return self._render_commentary(animated=False)

    @cached_property
    def animated_commentary(self) -> SafeString:
        return self._render_commentary(animated=True)

    @cached_property
    def scoreboards(self) -> list[SafeString]:
        """The scoreboard after each turn, for the replay."""
        boards = replayed_scoreboards(self._view.state, self._turns())
        return [render_turn_part("scoreboard", {"board": board}) for board in boards]

    @cached_property
    def report(self) -> Report:
        return report(self._view, self._turns())

    def _render_commentary(self, *, animated: bool) -> SafeString:
        view = self._view
        told = entries(view, self._turns(), short_names(view.state), animated=animated)
        return render_turn_part("commentary", {"entries": told})

    def _turns(self) -> list[PlayedTurn]:
        """The turns are not kept, because they take several times the memory of what is made from them."""
        return queries.played_turns(self._view.id)


@cached(LRUCache(_MATCHES_KEPT), key=lambda view: (view.id, view.state.turn, view.names), lock=Lock())
def finished_parts(view: MatchView) -> FinishedParts:
    assert view.over
    return FinishedParts(view)
