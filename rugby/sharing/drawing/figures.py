"""Players and the ball."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from typing import Self

from rugby.clubs.artwork.faces import complexion_of
from rugby.engine.squad import Player
from rugby.engine.state import State
from rugby.engine.team import SIDES
from rugby.matches.presentation.pitch.kits import Kit, shorts
from rugby.sharing.drawing.canvas import NIGHT, Box
from rugby.sharing.drawing.lettering import PLAIN, text
from rugby.sharing.drawing.pitch import Point

# A figure stands at the origin and stays within this box.
BOX: Box = (-25, -75, 50, 85)
HANDS_HEIGHT = 28


class Pose(Enum):
    """Each is the paths of the legs and of the arms, for a player who faces to the right."""

    STANDING = "M-4-19-6-2M4-19 6-2", "M-10-40-14-25M10-40 14-25"
    STRIDING = "M-3-19-7-10-15-8M3-19 9-12 8-2", "M-10-40-17-33-14-26M10-40 14-31 20-35"
    PASSING_STEP = "M-3-19-2-10-4-2M3-19 7-13 0-8", "M-10-40-13-31-8-27M10-40 13-31 16-28"
    CELEBRATING = "M-4-19-8-2M4-19 8-2", "M-10-42-17-52-18-63M10-42 17-52 18-63"


@dataclass(frozen=True)
class Look:
    kit: Kit
    shorts: str
    number: int
    skin: str
    hair: str

    @classmethod
    def of(cls, player: Player, kit: Kit, rivals_kit: Kit) -> Self:
        complexion = complexion_of(player)
        return cls(kit, shorts(kit, rivals_kit), player.number, complexion.skin, complexion.hair)


def looks_in(state: State, worn: tuple[Kit, Kit]) -> dict[int, Look]:
    """For each athlete, by id."""
    return {
        athlete.id: Look.of(athlete.player, worn[side], worn[side.other])
        for side in SIDES
        for athlete in state.teams[side].athletes
    }


def figure(look: Look, pose: Pose, *, faces_right: bool = True) -> str:
    legs, arms = pose.value
    return (
        '<ellipse rx="15" ry="5" opacity=".28"/>'
        f'<g transform="scale({1 if faces_right else -1} 1)" stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="{legs}{arms}" fill="none" stroke="{look.skin}" stroke-width="5.5"/>'
        f'<path d="M-9-25h18l1 10H1l-1-2-1 2h-9z" fill="{look.shorts}"/>'
        f'<path d="M-8-46h16l6 4-2 7-3-1v13H-9v-13l-3 1-2-7z" fill="{look.kit.shirt}" '
        f'stroke="{look.kit.trim}" stroke-width="1.3"/>'
        f'<circle cx="1" cy="-53" r="7" fill="{look.skin}"/>'
        f'<path d="M-6-51a7.4 7.4 0 0 1 13.5-5.5Q0-57-3-50z" fill="{look.hair}"/></g>'
        + text(str(look.number or ""), 0, -29, 14, font=PLAIN, fill=look.kit.ink, anchor="middle")
    )


def ball() -> str:
    return (
        f'<g transform="rotate(-30)"><ellipse rx="10" ry="6.5" fill="#fff" stroke="{NIGHT}" '
        f'stroke-width="1.5"/><path d="M-5 0H5" stroke="{NIGHT}" stroke-width="1.2"/></g>'
    )


def at(point: Point, svg: str, scale: float = 1) -> str:
    return f'<g transform="translate({point[0]:.1f} {point[1]:.1f}) scale({scale})">{svg}</g>'


def back_to_front(placed: Iterable[tuple[Point, str]]) -> str:
    """Figures at their points in the picture, the nearer in front."""
    return "".join(at(point, svg) for point, svg in sorted(placed, key=lambda each: each[0][1]))
