"""Text in a picture. This is the only way by which a name gets into one.

A renderer draws a box for a letter that its font lacks, and falls back between fonts badly in the middle of a
word. So each text is set in one font that has all its letters, and a name that no font covers is left out.
"""

import unicodedata
from dataclasses import dataclass
from functools import cached_property, lru_cache
from html import escape
from pathlib import Path

import fontpkg
from fontTools.ttLib import TTFont

from rugby.sharing.drawing.canvas import WHITE, rasterise


@dataclass(frozen=True)
class Font:
    family: str
    weight: int
    style: str = "normal"

    @cached_property
    def path(self) -> Path:
        return Path(fontpkg.path(self.family, weight=self.weight, style=self.style))

    @cached_property
    def code_points(self) -> frozenset[int]:
        with TTFont(self.path, lazy=True) as opened:
            return frozenset(opened.getBestCmap())


HEADLINE = Font("Barlow Condensed", 800, "italic")
PLAIN = Font("Barlow", 600)
# Between them these add Greek, Cyrillic, Devanagari and Arabic script.
_FALLBACKS = (Font("Noto Sans", 700), Font("Noto Sans Arabic", 700))
# At one size their letters are much larger than Barlow's.
_FALLBACK_SCALE = 0.82
_MEASURED_AT = 24
# Controls, invisible formatting, emoji with their modifiers, and the marks that enclose a keycap.
_DECORATION = {"Cc", "Cf", "So", "Sk", "Me"}
_NON_JOINER = "\N{ZERO WIDTH NON-JOINER}"  # It is part of Persian spelling.


def font_files() -> list[Path]:
    return [font.path for font in (HEADLINE, PLAIN, *_FALLBACKS)]


def drawable_name(name: str, otherwise: str = "") -> str:
    """The name without its emoji if all the rest of it can be drawn, or else `otherwise`."""
    kept = "".join(letter for letter in unicodedata.normalize("NFC", name) if not _is_decoration(letter))
    kept = " ".join(kept.split())
    return kept if any(map(str.isalnum, kept)) and _font_for(kept, HEADLINE) else otherwise


def text(
    words: str,
    x: float,
    y: float,
    size: float,
    *,
    font: Font = HEADLINE,
    fill: str = WHITE,
    anchor: str = "start",
) -> str:
    """One line with its baseline at `y`. Pass a name through `drawable_name` first."""
    chosen = _font_for(words, font)
    if not words or chosen is None:
        return ""
    if chosen in _FALLBACKS:
        size *= _FALLBACK_SCALE
    if _is_right_to_left(words):  # resvg lays every line out from the left, unless it is told like this.
        words = f"\N{RIGHT-TO-LEFT EMBEDDING}{words}\N{POP DIRECTIONAL FORMATTING}"
    return (
        f'<text x="{x:.1f}" y="{y:.1f}" font-size="{size:.1f}" font-family="{chosen.family}" fill="{fill}" '
        f'font-weight="{chosen.weight}" font-style="{chosen.style}" text-anchor="{anchor}">'
        f"{escape(words)}</text>"
    )


def width_of(words: str, size: float, font: Font = HEADLINE) -> float:
    return _measure(words, font) * size / _MEASURED_AT


def shortened(words: str, width: float, size: float, font: Font = HEADLINE) -> str:
    """The words, ending in an ellipsis if they would be wider than `width`."""
    kept, shown = words, words
    while kept and (needed := width_of(shown, size, font)) > width:
        end = min(int(len(kept) * width / needed), len(kept) - 1)
        while end and unicodedata.category(kept[end]).startswith("M"):  # A letter keeps its marks.
            end -= 1
        last_space = kept.rfind(" ", end // 2, end + 1)
        kept = kept[: end if last_space < 0 else last_space].rstrip()
        shown = f"{kept}…"
    return shown


def wrapped(words: str, width: float, sizes: list[tuple[int, int]]) -> tuple[list[str], int]:
    """The lines, and their size. `sizes` has each size to try with the most lines that it may take."""
    # Every line keeps the direction of the whole, even one that has only figures.
    mark = "\N{RIGHT-TO-LEFT MARK}" * _is_right_to_left(words)
    for size, most in sizes:
        lines = [mark + line for line in _lines(words, width, size)]
        if len(lines) <= most and all(width_of(line, size) <= width for line in lines):
            return lines, size
    lines[most - 1 :] = [" ".join(lines[most - 1 :])]
    return [shortened(line, width, size) for line in lines if line], size


def _lines(words: str, width: float, size: float) -> list[str]:
    lines: list[str] = []
    for word in words.split():
        if lines and width_of(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


@lru_cache(maxsize=2048)
def _measure(words: str, font: Font) -> int:
    """By drawing it, since only the renderer knows how letters join and kern."""
    if (chosen := _font_for(words, font)) is None:
        return 0
    box = (0, 0, 2 * _MEASURED_AT * (len(words) + 1), 2 * _MEASURED_AT)
    line = text(words, _MEASURED_AT, 1.4 * _MEASURED_AT, _MEASURED_AT, font=font)
    left, _, right, _ = rasterise(line, [chosen.path], box).getbbox() or (0, 0, 0, 0)
    return right - left


def _font_for(words: str, wanted: Font) -> Font | None:
    letters = set(map(ord, words))
    return next((font for font in (wanted, *_FALLBACKS) if letters <= font.code_points), None)


def _is_decoration(letter: str) -> bool:
    if letter.isspace() or letter == _NON_JOINER:
        return False
    return unicodedata.category(letter) in _DECORATION or "VARIATION SELECTOR" in unicodedata.name(letter, "")


def _is_right_to_left(words: str) -> bool:
    directions = map(unicodedata.bidirectional, words)
    return next((each for each in directions if each in ("L", "R", "AL")), "L") != "L"
