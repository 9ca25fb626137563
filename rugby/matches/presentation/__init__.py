"""Everything that a manager or a spectator sees of a match, made from a seat's view and the stored turns."""

from rugby.matches.presentation.frames import (
    render_presence,
    render_refusal,
    render_said,
    render_state,
    render_turn,
    render_update,
)
from rugby.matches.presentation.pages import challenge_page, match_page

__all__ = [
    "challenge_page",
    "match_page",
    "render_presence",
    "render_refusal",
    "render_said",
    "render_state",
    "render_turn",
    "render_update",
]
