"""The pitch as a camera in the stand sees it. Places on it are in metres, attacking to the right."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from rugby.engine.rules import laws
from rugby.matches.presentation.pitch.kits import TURF
from rugby.sharing.drawing.canvas import HEIGHT, WIDTH, rectangle

Point = tuple[float, float]

_FAR_SCALE = 0.76  # how large a thing on the far touchline looks, beside one on the near touchline
_NARROWEST_METRES = 52
_MARGIN_METRES = 5
_RUN_OFF_METRES = 7
_POSTS_APART_METRES = 9  # They are drawn wider than real ones, as the players are drawn larger.


@dataclass(frozen=True)
class Camera:
    centre: float  # metres along the pitch
    pixels_a_metre: float  # on the near touchline
    far: float = 252  # where the two touchlines are in the picture
    near: float = 548

    @classmethod
    def showing(cls, distances: Iterable[float]) -> Self:
        """One that has each of these distances along the pitch in view."""
        along = list(distances)
        width = max(max(along) - min(along) + 2 * _MARGIN_METRES, _NARROWEST_METRES)
        # There is nothing to see beyond a dead-ball line.
        slack = max(laws.HALFWAY + laws.IN_GOAL + _MARGIN_METRES - width / 2, 0)
        centre = min(max((min(along) + max(along)) / 2, laws.HALFWAY - slack), laws.HALFWAY + slack)
        return cls(centre, WIDTH / width)

    def project(self, place: Point) -> Point:
        x, y = place
        scale = 1 / (1 + (1 / _FAR_SCALE - 1) * (1 - y / laws.WIDTH))
        depth = (1 - scale) / (1 - _FAR_SCALE)
        across = WIDTH / 2 + (x - self.centre) * self.pixels_a_metre * scale
        return across, self.near - depth * (self.near - self.far)

    def path(self, *places: Point) -> str:
        return "M" + "L".join("{:.1f} {:.1f}".format(*self.project(place)) for place in places)


def pitch(camera: Camera) -> str:
    horizon = camera.project((0, -_RUN_OFF_METRES))[1]
    left, right, length, width = -laws.IN_GOAL, laws.DEAD_BALL_LINE, laws.LENGTH, laws.WIDTH

    def band(start: float, end: float) -> str:
        return camera.path((start, 0), (end, 0), (end, width), (start, width)) + "z"

    def across(*distances: float) -> str:
        return "".join(camera.path((x, 0), (x, width)) for x in distances)

    solid = band(left, right) + across(0, laws.TWENTY_TWO, laws.HALFWAY, length - laws.TWENTY_TWO, length)
    dashed = across(5, 40, 60, 95) + "".join(camera.path((5, y), (95, y)) for y in (5, 15, 55, 65))
    mown = "".join(band(x, x + 10) for x in range(0, 100, 20))
    return (
        rectangle(0, horizon, WIDTH, HEIGHT - horizon, "#17603a")
        + f'<path d="{band(0, length)}" fill="{TURF}"/><path d="{mown}" fill="#268549"/>'
        f'<path d="{band(left, 0)}{band(length, right)}" fill="#1b6e3f"/>'
        f'<g fill="none" stroke="#fff"><path d="{solid}" stroke-width="2.5" opacity=".85"/>'
        f'<path d="{dashed}" stroke-width="1.5" stroke-dasharray="12 16" opacity=".3"/></g>'
        + _posts(camera, 0)
        + _posts(camera, length)
    )


def _posts(camera: Camera, x: float) -> str:
    (far_x, far_y), (near_x, near_y) = (
        camera.project((x, laws.MIDFIELD + side * _POSTS_APART_METRES / 2)) for side in (-1, 1)
    )
    uprights = f"M{far_x:.1f} {far_y:.1f}v-135M{near_x:.1f} {near_y:.1f}v-135"
    bar = f"M{far_x:.1f} {far_y - 52:.1f}L{near_x:.1f} {near_y - 52:.1f}"
    return f'<path d="{uprights}{bar}" stroke="#fff" stroke-width="3.5" stroke-linecap="round"/>'
