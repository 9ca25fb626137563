"""All that is the same for every viewer of a turn, so that it is worked out once."""

from functools import lru_cache

from django.utils.functional import cached_property
from django.utils.safestring import SafeString
from msgspec.structs import replace

from rugby.matches.models import Ending
from rugby.matches.models.packing import PlayedTurn
from rugby.matches.play.match_view import MatchView
from rugby.matches.presentation.call_panel import situation
from rugby.matches.presentation.commentary.entries import entries
from rugby.matches.presentation.commentary.entry_html import entries_html
from rugby.matches.presentation.markup import fill
from rugby.matches.presentation.rendering import comparison_rows, fill_part
from rugby.matches.presentation.report.statistics import comparison
from rugby.matches.presentation.words.short_names import short_names


class PublicParts:
    def __init__(self, view: MatchView) -> None:
        # It is made from the first viewer's view, and must keep none of that viewer's secrets.
        self.view = replace(view, side=None, own=None)
        self.names = short_names(view.state)
        self._entries: dict[int, SafeString] = {}

    @cached_property
    def parts(self) -> dict[str, SafeString]:
        view = self.view
        statistics = comparison_rows(comparison(view.tally))
        return {
            "scoreboard": fill_part("live/scoreboard", *situation.scoreboard(view)),
            "positions": situation.positions(view.state),
            "statistics": fill('<table id="statistics" class="comparison">{}</table>', statistics),
        }

    def entry(self, played: PlayedTurn) -> SafeString:
        """The turn's commentary, to go at the top of the page's."""
        if played.number not in self._entries:
            items = entries_html(entries(self.view, [played], self.names, animated=True))
            self._entries[played.number] = fill('<ol hx-swap-oob="afterbegin:#story">{}</ol>', items)
        return self._entries[played.number]


def public_parts(view: MatchView) -> PublicParts:
    kept = _kept_for(view.id, view.state.turn, view.ending)
    if not kept:
        kept.append(PublicParts(view))
    return kept[0]


@lru_cache(maxsize=32)
def _kept_for(match_id: str, turn: int, ending: Ending | None) -> list[PublicParts]:
    """Empty until the first viewer fills it. The view can't be an argument, since each viewer's differs."""
    return []
