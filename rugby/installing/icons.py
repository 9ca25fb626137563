"""The installed game's icons, drawn from the site's own."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import resvg_py
from django.contrib.staticfiles import finders

BACKGROUND = "#0b1526"


class Icon(NamedTuple):
    pixels: int
    # The system cuts such an icon to its own shape, so it has colour up to its corners and a wide margin.
    maskable: bool


ICONS = {
    "small": Icon(192, maskable=False),
    "large": Icon(512, maskable=False),
    "maskable": Icon(512, maskable=True),
    "apple": Icon(180, maskable=True),
}


@cache
def png(icon: Icon) -> bytes:
    svg = Path(str(finders.find("site/favicon.svg"))).read_text()
    if icon.maskable:
        svg = (
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
            f'<rect width="100" height="100" fill="{BACKGROUND}"/>'
            f'<g transform="translate(16 16) scale(.68)">{svg}</g></svg>'
        )
    return bytes(resvg_py.svg_to_bytes(svg_string=svg, width=icon.pixels, skip_system_fonts=True))
