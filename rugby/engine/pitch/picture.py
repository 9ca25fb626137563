"""A picture of the pitch, for drawing."""

from math import floor

from msgspec import Struct

from rugby.engine.athlete import Status
from rugby.engine.rules import laws
from rugby.engine.state import State
from rugby.engine.team import Side

_PLAYING, _HOME = Status.PLAYING, Side.HOME


class Picture(Struct, frozen=True, array_like=True, gc=False):
    """Whole metres, always with the home side attacking towards x = 100 and y = 0 on its left."""

    ball: tuple[int, int]
    carrier: int  # or NOBODY
    players: list[tuple[int, int, int, bool]]  # id, x, y, and whether he is tied in


def picture_of(state: State) -> Picture:
    everyone = state.teams[0].athletes + state.teams[1].athletes
    # floor() rounds several times faster than round(), and there are hundreds of frames a match.
    if state.attacking is _HOME:
        return Picture(
            (floor(state.x + 0.5), floor(state.y + 0.5)),
            state.carrier,
            [(a.id, floor(a.x + 0.5), floor(a.y + 0.5), a.tied_in) for a in everyone if a.status is _PLAYING],
        )
    end, edge = laws.LENGTH + 0.5, laws.WIDTH + 0.5
    return Picture(
        (floor(end - state.x), floor(edge - state.y)),
        state.carrier,
        [(a.id, floor(end - a.x), floor(edge - a.y), a.tied_in) for a in everyone if a.status is _PLAYING],
    )
