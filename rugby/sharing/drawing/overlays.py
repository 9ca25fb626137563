"""What is laid over the pitch: the two clubs at the top, a strip at the bottom, and the game's name."""

from collections.abc import Sequence
from dataclasses import dataclass

from rugby.clubs.artwork.crests import crest_svg
from rugby.matches.presentation.pitch.kits import Kit
from rugby.sharing.drawing import lettering
from rugby.sharing.drawing.canvas import (
    EDGE,
    HEIGHT,
    MUTED,
    NIGHT,
    RAISED,
    VOLT,
    WHITE,
    WIDTH,
    rectangle,
    slanted,
)
from rugby.sharing.drawing.lettering import PLAIN, drawable_name, text

MARGIN = 40
_BAND_HEIGHT = 186
_STRIP_TOP = 562
_CREST_SIZE = 116
_NAME_WIDTH = 262
_NAME_SIZES = [(54, 1), (46, 2), (38, 2), (31, 3)]
_BRAND_WIDTH = 250
# The emblem of static/site/favicon.svg.
_EMBLEM = (
    f'<path d="M4 28C1 14 14 1 28 4c3 14-10 27-24 24z" fill="{VOLT}"/>'
    f'<path d="M11.5 10.5h10v2.6L16 23h-3.8l5.4-9.4h-6.7z" fill="{NIGHT}"/>'
)


@dataclass(frozen=True)
class Club:
    name: str
    kit: Kit
    manager: str = ""


def crest(club: Club, left: float, top: float, size: float) -> str:
    # A crest fills whatever it is put in.
    return (
        f'<svg x="{left}" y="{top}" width="{size}" height="{size}" stroke="{EDGE}" stroke-width=".4" '
        f'stroke-linejoin="round">{crest_svg(club.name, club.kit.shirt, club.kit.trim)}</svg>'
    )


def backdrop() -> str:
    """The night sky, and a stand with a crowd in it. The pitch is drawn over its lower part."""
    return (
        '<pattern id="crowd" width="42" height="22" patternUnits="userSpaceOnUse" fill="#2c3e5e">'
        '<circle cx="5" cy="6" r="4"/><circle cx="19" cy="6" r="4" fill="#46597c"/>'
        '<circle cx="33" cy="6" r="4"/><circle cx="12" cy="17" r="4" fill="#39496a"/>'
        '<circle cx="26" cy="17" r="4"/><circle cx="38" cy="17" r="4" fill="#56688a"/></pattern>'
        + rectangle(0, 0, WIDTH, HEIGHT, NIGHT)
        + rectangle(0, _BAND_HEIGHT, WIDTH, 70, RAISED)
        + rectangle(0, _BAND_HEIGHT, WIDTH, 70, "url(#crowd)")
    )


def scoreboard(home: Club, away: Club | None, middle: str, label: str, label_fill: str = RAISED) -> str:
    """With no `away` club, its place is kept for whoever is looking."""
    centre, label_width = WIDTH / 2, lettering.width_of(label, 27) + 44
    size = min(104, 104 * 232 / lettering.width_of(middle, 104))
    return (
        _side(home, at_left=True)
        + (_side(away, at_left=False) if away else _vacant_side())
        + slanted(centre - 138, 24, 276, 104, VOLT)
        + text(middle, centre - 4, 76 + 0.35 * size, size, fill=NIGHT, anchor="middle")
        + slanted(centre - 12 - label_width / 2, 128, label_width, 40, label_fill)
        + text(label, centre - 13, 158, 27, anchor="middle")
    )


def strip(tag: str, parts: Sequence[str] = (), left: float = MARGIN) -> str:
    """A bright tag, then the first part in large letters and the others in small ones, as far as they fit."""
    tag_width, baseline = lettering.width_of(tag, 38) + 40, _STRIP_TOP + 47
    svg = slanted(left, _STRIP_TOP + 10, tag_width, 48, VOLT) + text(tag, left + 17, baseline, 38, fill=NIGHT)
    x, end = left + tag_width + 22, WIDTH - _BRAND_WIDTH - MARGIN
    for number, part in enumerate(filter(None, parts)):
        if number == 0:
            part = lettering.shortened(part, end - x, 38)
            svg += text(part, x, baseline, 38)
            x += lettering.width_of(part, 38) + 26
        elif x + (width := lettering.width_of(part, 26, PLAIN)) <= end:
            svg += text(part, x, baseline - 3, 26, font=PLAIN, fill=MUTED)
            x += width + 26
    return footer() + svg


def footer() -> str:
    right, baseline = WIDTH - MARGIN, _STRIP_TOP + 45
    gap = lettering.width_of("SEVENS", 32) + 10
    return (
        rectangle(0, _STRIP_TOP, WIDTH, HEIGHT - _STRIP_TOP, NIGHT)
        + f'<g transform="translate({right - 232} {_STRIP_TOP + 12}) scale(1.35)">{_EMBLEM}</g>'
        + text("RUGBY", right - gap, baseline, 32, anchor="end")
        + text("SEVENS", right, baseline, 32, fill=VOLT, anchor="end")
    )


def _side(club: Club, *, at_left: bool) -> str:
    bar = rectangle(0 if at_left else WIDTH / 2, _BAND_HEIGHT - 6, WIDTH / 2, 6, club.kit.glow)
    badge = crest(club, MARGIN - 6 if at_left else WIDTH - MARGIN + 6 - _CREST_SIZE, 32, _CREST_SIZE)
    name = drawable_name(club.name, "Home" if at_left else "Away")
    return bar + badge + _names(name, drawable_name(club.manager), at_left=at_left)


def _vacant_side() -> str:
    x = WIDTH - MARGIN + 6 - _CREST_SIZE / 2
    return (
        rectangle(WIDTH / 2, _BAND_HEIGHT - 6, WIDTH / 2, 6, EDGE)
        + f'<circle cx="{x}" cy="90" r="48" fill="{RAISED}" stroke="{MUTED}" stroke-width="3" '
        'stroke-dasharray="9 7.76"/>'
        + text("?", x - 3, 114, 70, fill=VOLT, anchor="middle")
        + _names("You", "Pick a club", at_left=False)
    )


def _names(club: str, manager: str, *, at_left: bool) -> str:
    inset = MARGIN + _CREST_SIZE + 8
    x, anchor = (inset, "start") if at_left else (WIDTH - inset, "end")
    lines, size = lettering.wrapped(club, _NAME_WIDTH, _NAME_SIZES)
    y, svg = 84 - (size * len(lines) + 34 * bool(manager)) / 2, ""
    for line in lines:
        y += size
        svg += text(line, x, y, size, fill=WHITE, anchor=anchor)
    manager = lettering.shortened(manager, _NAME_WIDTH, 27, PLAIN)
    return svg + text(manager, x, y + 35, 27, font=PLAIN, fill=MUTED, anchor=anchor)
