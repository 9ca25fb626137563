"""All that is the same for every viewer of a turn, so that it is worked out once."""

from functools import lru_cache

from django.utils.functional import cached_property
from django.utils.safestring import SafeString
from msgspec.structs import replace

from rugby.matches.models import Ending
from rugby.matches.models.packing import PlayedTurn
from rugby.matches.play.match_view import MatchView
from rugby.matches.presentation.commentary.items import story_items
from rugby.matches.presentation.commentary.story import chapters
from rugby.matches.presentation.desk import situation
from rugby.matches.presentation.markup import fill
from rugby.matches.presentation.rendering import comparison_rows, fill_part
from rugby.matches.presentation.report.statistics import comparison
from rugby.matches.presentation.words.short_names import short_names


class Shared:
    def __init__(self, view: MatchView) -> None:
        # It is made from the first viewer's view, and must keep none of that viewer's secrets.
        self.view = replace(view, side=None, own=None)
        self.names = short_names(view.state)
        self._chapters: dict[int, SafeString] = {}

    @cached_property
    def parts(self) -> dict[str, SafeString]:
        view = self.view
        statistics = comparison_rows(comparison(view.tally))
        return {
            "scoreboard": fill_part("live/scoreboard", *situation.scoreboard(view)),
            "positions": situation.positions(view.state),
            "statistics": fill('<table id="statistics" class="comparison">{}</table>', statistics),
        }

    def chapter(self, played: PlayedTurn) -> SafeString:
        """The turn's commentary, to go at the top of the page's."""
        if played.number not in self._chapters:
            items = story_items(chapters(self.view, [played], self.names, animated=True))
            self._chapters[played.number] = fill('<ol hx-swap-oob="afterbegin:#story">{}</ol>', items)
        return self._chapters[played.number]


def shared_by_all(view: MatchView) -> Shared:
    kept = _kept_for(view.id, view.state.turn, view.ending)
    if not kept:
        kept.append(Shared(view))
    return kept[0]


@lru_cache(maxsize=32)
def _kept_for(match_id: str, turn: int, ending: Ending | None) -> list[Shared]:
    """Empty until the first viewer fills it. The view can't be an argument, since each viewer's differs."""
    return []
