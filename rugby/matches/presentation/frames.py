"""The parts of the match page that change, and the socket's messages, or frames, that are made of them.

Each top-level element of a frame replaces the page's element with the same id.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from django.utils.safestring import SafeString

from rugby.matches.models.packing import PlayedTurn
from rugby.matches.play.match_view import MatchView, Presence
from rugby.matches.presentation.call_panel import drawing
from rugby.matches.presentation.call_panel.buttons import buttons_for
from rugby.matches.presentation.call_panel.rivals_calls import histories
from rugby.matches.presentation.call_panel.situation import describe
from rugby.matches.presentation.call_panel.status import TurnStatus, turn_status
from rugby.matches.presentation.public_parts import public_parts
from rugby.matches.presentation.rendering import render_part, render_turn_part
from rugby.matches.presentation.report.result import outcome, scorers


def render_turn(view: MatchView, played: PlayedTurn) -> SafeString:
    return public_parts(view).commentary(played) + render_state(view)


def render_state(view: MatchView) -> SafeString:
    """Everything but the commentary. A page that has missed some of that fetches it separately."""
    return _joined((*public_parts(view).parts.values(), render_call_panel(view), render_update(view)))


def render_names(view: MatchView) -> SafeString:
    """The managers' names seldom change, so they are sent only in a `state` frame."""
    return _joined(render_part("live/manager", {"seat": seat, "view": view}) for seat in view.seats)


def render_update(view: MatchView) -> SafeString:
    html = _render_status(turn_status(view))
    return html + render_next(view) if view.over else html


def render_next(view: MatchView) -> SafeString:
    """Where to go after the match."""
    if view.exercise:
        return view.exercise.render_next(view)
    return render_part("live/after_match", seat_context(view))


@lru_cache(maxsize=128)  # Few statuses come up again, and each match adds half-time cards of its own.
def _render_status(status: TurnStatus) -> SafeString:
    return render_part("live/update", {"update": status})


def seat_context(view: MatchView) -> dict[str, Any]:
    context: dict[str, Any] = {"view": view, "own": view.own}
    if view.side is not None:
        context |= {"seat": view.seats[view.side], "rival": view.seats[view.side.other]}
    return context


def render_presence(presence: Presence) -> SafeString:
    return render_part("live/presence", {"presence": presence})


def render_said(side: int, name: str, text: str) -> SafeString:
    return render_part("live/said", {"side": int(side), "name": name, "text": text})


def render_refusal(message: str) -> SafeString:
    return render_part("live/refusal", {"message": message})


def render_call_panel(view: MatchView) -> SafeString:
    """What a seat is asked and may call or, once the match is over, the result."""
    public, state, side = public_parts(view), view.state, view.side
    if view.over and view.exercise:
        return view.exercise.render_result(view)
    if view.over:
        return render_part(
            "live/result", {"outcome": outcome(view), "scorers": scorers(view), "tally": view.tally}
        )
    if view.own and view.own.covered:
        return _render_cover(view)
    context = {
        "state": state,
        "role": "watching" if view.only_watches else "attack" if side is state.attacking else "defence",
        "situation": describe(state, public.names),
        "note": view.exercise.note(state) if view.exercise else "",
        "histories": histories(view, public.names),
        "line": drawing.line_of(state) if view.own and view.own.calls else "",
        "buttons": buttons_for(view, public.names),
    }
    return render_turn_part("call_panel", context)


def _render_cover(view: MatchView) -> SafeString:
    next_to_call, other = sorted(view.seats, key=lambda seat: seat.ready or not seat.due)
    return render_part("live/cover", {"view": view, "next": next_to_call, "other": other})


def _joined(parts: Iterable[SafeString]) -> SafeString:
    return SafeString("".join(parts))
