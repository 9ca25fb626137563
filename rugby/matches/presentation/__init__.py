"""Everything that a manager or a spectator sees of a match, made from a seat's view and the stored turns."""

from rugby.matches.presentation.frames import (
    render_names,
    render_presence,
    render_refusal,
    render_said,
    render_state,
    render_turn,
    render_update,
)
from rugby.matches.presentation.pages import match_page

__all__ = [
    "match_page",
    "render_names",
    "render_presence",
    "render_refusal",
    "render_said",
    "render_state",
    "render_turn",
    "render_update",
]
