"""What each side wears, so that the two can always be told apart."""

from dataclasses import dataclass
from functools import lru_cache
from math import dist, hypot

WHITE = "#ffffff"
NAVY = "#0b1526"
TURF = "#1f7a43"
# Distances in Oklab, where black is 1 from white.
CLASH = 0.25
LOST_ON_TURF = 0.1
# One shirt must be this much lighter than the other, for those who can't tell their hues apart.
LIGHTER_BY = 0.17
# Two shades of one hue, such as light blue and blue, clash too: their hues are within about 30 degrees.
_SAME_HUE_COSINE = 0.87
_GREY_CHROMA = 0.05


@dataclass(frozen=True, slots=True)
class Kit:
    shirt: str
    trim: str

    @property
    def ink(self) -> str:
        """For the number on the shirt."""
        return "#000000" if _luminance(self.shirt) > 0.179 else WHITE

    @property
    def glow(self) -> str:
        """For bars and graphs, which are drawn on navy."""
        return next(colour for colour in (self.shirt, self.trim, WHITE) if difference(colour, NAVY) >= CLASH)


@lru_cache(maxsize=256)
def kits(home: Kit, away: Kit) -> tuple[Kit, Kit]:
    """As at a real ground, the away side changes if the shirts clash."""
    worn = next(kit for kit in _alternatives(home) if difference(kit.shirt, TURF) >= LOST_ON_TURF)
    change = next(
        kit
        for kit in _alternatives(away)
        if difference(kit.shirt, TURF) >= LOST_ON_TURF
        and difference(kit.shirt, worn.shirt) >= CLASH
        and abs(lightness(kit.shirt) - lightness(worn.shirt)) >= LIGHTER_BY
        and not _same_hue(kit.shirt, worn.shirt)
    )
    return worn, change


def shorts(kit: Kit, other: Kit) -> str:
    """The side in the lighter shirts wears white shorts, and the other wears dark ones."""
    return WHITE if lightness(kit.shirt) > lightness(other.shirt) else NAVY


def lightness(colour: str) -> float:
    return _oklab(colour)[0]


def difference(one: str, other: str) -> float:
    return dist(_oklab(one), _oklab(other))


def _same_hue(one: str, other: str) -> bool:
    (_, a, b), (_, other_a, other_b) = _oklab(one), _oklab(other)
    chroma, other_chroma = hypot(a, b), hypot(other_a, other_b)
    if min(chroma, other_chroma) < _GREY_CHROMA:
        return False
    return a * other_a + b * other_b > _SAME_HUE_COSINE * chroma * other_chroma


def _alternatives(kit: Kit) -> tuple[Kit, ...]:
    """White and navy are so far apart that no colour clashes with both."""
    return kit, Kit(kit.trim, kit.shirt), Kit(WHITE, kit.shirt), Kit(NAVY, kit.shirt)


def _linear(colour: str) -> list[float]:
    channels = (byte / 255 for byte in bytes.fromhex(colour[1:]))
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]


def _luminance(colour: str) -> float:
    red, green, blue = _linear(colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _oklab(colour: str) -> tuple[float, float, float]:
    red, green, blue = _linear(colour)
    long = (0.4122 * red + 0.5363 * green + 0.0514 * blue) ** (1 / 3)
    medium = (0.2119 * red + 0.6807 * green + 0.1074 * blue) ** (1 / 3)
    short = (0.0883 * red + 0.2817 * green + 0.6300 * blue) ** (1 / 3)
    return (
        0.2105 * long + 0.7936 * medium - 0.0041 * short,
        1.9780 * long - 2.4286 * medium + 0.4506 * short,
        0.0259 * long + 0.7828 * medium - 0.8087 * short,
    )
