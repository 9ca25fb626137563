"""The parts of a live page that are the same for every viewer, so that each turn renders them only once."""

from threading import Lock

import msgspec
from cachetools import LRUCache, cached
from django.utils.functional import cached_property
from django.utils.safestring import SafeString
from msgspec.structs import replace

from rugby.engine.athlete import Status
from rugby.engine.pitch.picture import picture_of
from rugby.engine.state import State
from rugby.matches.models.packing import PlayedTurn
from rugby.matches.play.match_view import MatchView
from rugby.matches.presentation.commentary.entries import entries
from rugby.matches.presentation.pitch.animation import picture
from rugby.matches.presentation.rendering import render_turn_part
from rugby.matches.presentation.report.statistics import comparison
from rugby.matches.presentation.scoreboard import live_scoreboard
from rugby.matches.presentation.words.short_names import short_names

# `static/matches/team_sheets.js` reads a player's status as an index of these.
_STATUSES = {status: index for index, status in enumerate(Status)}


class PublicParts:
    def __init__(self, view: MatchView) -> None:
        # It is made from the first viewer's view, and must keep none of that viewer's secrets.
        self.view = replace(view, side=None, own=None)
        self.names = short_names(view.state)
        self._commentary: dict[int, SafeString] = {}

    @cached_property
    def parts(self) -> dict[str, SafeString]:
        view = self.view
        return {
            "scoreboard": render_turn_part("scoreboard", {"board": live_scoreboard(view)}),
            "positions": _render_positions(view.state),
            "statistics": render_turn_part("statistics", {"rows": comparison(view.tally)}),
        }

    def commentary(self, played: PlayedTurn) -> SafeString:
        """The turn's commentary, to go at the top of the page's."""
        if played.number not in self._commentary:
            told = entries(self.view, [played], self.names, animated=True)
            self._commentary[played.number] = render_turn_part("commentary", {"entries": told, "live": True})
        return self._commentary[played.number]


@cached(LRUCache(32), key=lambda view: (view.id, view.state.turn, view.ending, view.names), lock=Lock())
def public_parts(view: MatchView) -> PublicParts:
    return PublicParts(view)


def _render_positions(state: State) -> SafeString:
    """What the scripts need to draw the pitch and the team sheets."""
    fitness = [[(_STATUSES[a.status], a.fatigue, a.knocks) for a in team.athletes] for team in state.teams]
    context = {"picture": picture(picture_of(state)), "fitness": msgspec.json.encode(fitness).decode()}
    return render_turn_part("positions", context)
