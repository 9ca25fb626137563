"""The parts of the match page that change, and the socket's frames that are made of them.

Each top-level element of a frame replaces the page's element with the same id.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any

from django.utils.safestring import SafeString

from rugby.engine.odds import odds_table
from rugby.matches.models.packing import PlayedTurn
from rugby.matches.play.match_view import MatchView, Presence
from rugby.matches.presentation.commentary.story import chapter
from rugby.matches.presentation.desk import situation
from rugby.matches.presentation.desk.menu import OddsTable, menu
from rugby.matches.presentation.desk.status import Update, update_for
from rugby.matches.presentation.rendering import call_buttons, comparison_rows, render_part
from rugby.matches.presentation.report.result import outcome, scorers
from rugby.matches.presentation.report.statistics import comparison
from rugby.matches.presentation.words.short_names import ShortNames, short_names

_TO_THE_TOP = '<ol hx-swap-oob="afterbegin:#story">{}</ol>'


def render_turn(view: MatchView, played: PlayedTurn) -> str:
    return public(view).chapter(played) + render_state(view, played)


def render_state(view: MatchView, last: PlayedTurn) -> str:
    """A page fetches any commentary that it has missed by itself."""
    return "".join((*public(view).parts.values(), desk(view), render_update(view)))


def render_names(view: MatchView) -> str:
    """Only a `state` frame has these: a manager's name seldom changes."""
    return "".join(render_part("live/manager", {"seat": seat, "view": view}) for seat in view.seats)


def render_update(view: MatchView) -> str:
    html = _render_update(update_for(view))
    return html + render_part("live/next", seating(view)) if view.over else html


@lru_cache(maxsize=2048)
def _render_update(update: Update) -> str:
    return render_part("live/update", {"update": update})


def seating(view: MatchView) -> dict[str, Any]:
    context: dict[str, Any] = {"view": view, "own": view.own}
    if view.side is not None:
        context |= {"seat": view.seats[view.side], "rival": view.seats[view.side.other]}
    return context


def render_presence(presence: Presence) -> SafeString:
    return render_part("live/presence", {"presence": presence})


def render_said(side: int, name: str, text: str) -> str:
    return render_part("live/said", {"side": int(side), "name": name, "text": text})


def render_refusal(message: str) -> str:
    return render_part("live/refusal", {"message": message})


def desk(view: MatchView) -> SafeString:
    """What a seat is asked and may call or, once the match is over, the result."""
    shared, state, side = public(view), view.state, view.side
    if view.over:
        return render_part("live/result", {"outcome": outcome(view), "scorers": scorers(view)})
    context: dict[str, Any] = {
        "turn": state.turn,
        "moment": state.moment.value,
        "role": "watching" if side is None else "attack" if side is state.attacking else "defence",
        "situation": situation.describe(state, shared.names),
        "habits": situation.habits(view, shared.names),
    }
    if side is not None and view.own and view.own.calls:
        offered = menu(state, side, view.own.calls, shared.odds, shared.names)
        context |= {
            "count": len(offered.main),
            "main": call_buttons(offered.main),
            "more": call_buttons(offered.more),
        }
    return render_part("live/desk", context)


@dataclass(frozen=True)
class Public:
    """All that is the same for every viewer of one turn, so that it is worked out once."""

    moment: tuple[object, ...]
    view: MatchView = field(compare=False)
    _chapters: dict[int, str] = field(compare=False, default_factory=dict)

    @cached_property
    def names(self) -> ShortNames:
        return short_names(self.view.state)

    @cached_property
    def odds(self) -> OddsTable:
        return odds_table(self.view.state)

    @cached_property
    def parts(self) -> dict[str, SafeString]:
        view = self.view
        return {
            "scoreboard": render_part("live/scoreboard", situation.scoreboard(view)),
            "positions": render_part("live/positions", situation.positions(view.state)),
            "statistics": render_part("live/statistics", {"rows": comparison_rows(comparison(view.tally))}),
        }

    def chapter(self, played: PlayedTurn) -> str:
        if played.number not in self._chapters:
            context = {"chapters": [chapter(played, self.names, animated=True)]}
            self._chapters[played.number] = _TO_THE_TOP.format(render_part("live/story", context))
        return self._chapters[played.number]


def public(view: MatchView) -> Public:
    moment = (view.id, view.state.turn, view.ending)
    return _first_of(Public(moment, replace(view, side=None, own=None)))


@lru_cache(maxsize=32)
def _first_of(equal: Public) -> Public:
    return equal
