"""A finished match never changes, so its commentary and report are made once and kept for the next reader."""

from functools import cached_property, lru_cache

from django.utils.safestring import SafeString
from msgspec.structs import replace

from rugby.matches.models.packing import PlayedTurn
from rugby.matches.play import queries
from rugby.matches.play.match_view import MatchView
from rugby.matches.presentation.commentary.entries import entries
from rugby.matches.presentation.commentary.entry_html import entries_html
from rugby.matches.presentation.report.summary import Report, report
from rugby.matches.presentation.words.short_names import short_names

_MATCHES_KEPT = 16  # at about half a megabyte each


class FinishedParts:
    def __init__(self, view: MatchView) -> None:
        self._view = replace(view, side=None, own=None)

    @cached_property
    def story(self) -> SafeString:
        return self._told(replayed=False)

    @cached_property
    def story_to_replay(self) -> SafeString:
        return self._told(replayed=True)

    @cached_property
    def report(self) -> Report:
        return report(self._view, self._turns())

    def _told(self, *, replayed: bool) -> SafeString:
        view = self._view
        return entries_html(entries(view, self._turns(), short_names(view.state), replayed=replayed))

    def _turns(self) -> list[PlayedTurn]:
        """Not kept, because they take several times the memory of what is made from them."""
        return queries.story(self._view.id)


def finished_parts(view: MatchView) -> FinishedParts:
    assert view.over
    kept = _kept_for(view.id, view.state.turn)
    if not kept:
        kept.append(FinishedParts(view))
    return kept[0]


@lru_cache(maxsize=_MATCHES_KEPT)
def _kept_for(match_id: str, turn: int) -> list[FinishedParts]:
    """Empty until the first reader fills it. The view can't be an argument, since each reader's differs."""
    return []
