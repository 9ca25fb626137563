"""The size and the colours of a picture, and turning its SVG into pixels."""

from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

import resvg_py
from PIL import Image

WIDTH, HEIGHT = 1200, 630

# The broadcast's colours, as in static/site/base.css.
NIGHT = "#0b1526"
RAISED = "#18263f"
EDGE = "#7586a3"
WHITE = "#f3f6fb"
MUTED = "#aebbd0"
VOLT = "#c8f542"
RED = "#d0202f"

Box = tuple[float, float, float, float]  # left, top, width and height


def rasterise(
    svg: str, fonts: Iterable[Path], box: Box = (0, 0, WIDTH, HEIGHT), scale: float = 1
) -> Image.Image:
    """No font of the machine's is used, so every server draws the same picture."""
    left, top, width, height = box
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {width} {height}" '
        f'width="{round(width * scale)}" height="{round(height * scale)}">{svg}</svg>'
    )
    png = resvg_py.svg_to_bytes(svg_string=document, skip_system_fonts=True, font_files=list(map(str, fonts)))
    return Image.open(BytesIO(png))


def rectangle(left: float, top: float, width: float, height: float, fill: str, opacity: float = 1) -> str:
    return f'<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="{fill}" opacity="{opacity}"/>'


def slanted(left: float, top: float, width: float, height: float, fill: str) -> str:
    """A box that leans as the italics do."""
    lean = height * 0.1
    return f'<path d="M{left + lean} {top}h{width}l{-2 * lean} {height}h{-width}z" fill="{fill}"/>'
