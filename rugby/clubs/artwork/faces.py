"""A player's face, which DiceBear draws from a seed in its CC0 style "Open Peeps".

A face's address holds only the seed, the pronoun and the shirt's colour. So it tells nothing of a private
club, needs no query, and can be cached for good.
"""

import json
import threading
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, NamedTuple
from zlib import crc32

from django.urls import reverse

from rugby.engine import squad
from rugby.engine.squad import Pronoun

if TYPE_CHECKING:
    from dicebear import Style

SEEDS = 2**24
_STYLE_LOCK = threading.Lock()

# Any change to these lists gives every player another face.
_SHORT_HAIR = """afro cornrows dreads1 dreads2 flatTop grayShort mohawk noHair1 pomp shaved1 shaved2 shaved3
    short1 short2 short3 short4 short5 twists twists2""".split()  # noqa: SIM905
_LONG_HAIR = """afro bangs bangs2 bantuKnots bun bun2 buns cornrows cornrows2 dreads2 grayBun grayMedium long
    longBangs longCurly medium1 medium2 medium3 mediumBangs mediumBangs2 mediumStraight""".split()  # noqa: SIM905
_HAIR = {Pronoun.HE: _SHORT_HAIR, Pronoun.SHE: _LONG_HAIR, Pronoun.THEY: sorted({*_SHORT_HAIR, *_LONG_HAIR})}
_SKIN_COLOURS = ["#ffdbb4", "#edb98a", "#d08b5b", "#ae5d29", "#80563a"]
# The style draws every other kind of hair in black.
_COLOURED_HAIR = {
    "bangs",
    "cornrows",
    "grayBun",
    "grayMedium",
    "grayShort",
    "mediumBangs2",
    "mohawk",
    "short4",
}
_BLACK = "#1d1512"
_HAIR_COLOURS = ["#2c1b18", "#4a312c", "#724133", "#a55728", "#b58143", "#d6b370"]
_EXPRESSIONS = ["blank", "calm", "cheeky", "cute", "driven", "serious", "smile", "smileBig", "suspicious"]
_BEARDS = ["chin", "full", "full2", "goatee1", "goatee2", "moustache2"]


class Complexion(NamedTuple):
    skin: str
    hair: str
    hair_style: str


def seed_from_name(name: str) -> int:
    """A new player's seed. A starter club's player therefore looks the same on every server."""
    return crc32(name.encode()) % SEEDS


def seed_of(player: squad.Player) -> int:
    return player.face if isinstance(player.face, int) else seed_from_name(player.name)


def complexion_of(player: squad.Player) -> Complexion:
    """The colours of the player's face, for their figure on the pitch."""
    return _complexion(seed_of(player), player.pronoun)


def face_url(player: squad.Player, shirt_colour: str) -> str:
    return reverse("clubs:face", args=[player.pronoun, seed_of(player) % SEEDS, shirt_colour[1:].lower()])


def draw_face(seed: int, pronoun: Pronoun, shirt_colour: str) -> str:
    """An SVG document."""
    from dicebear import Avatar  # It is slow to import, and most commands never draw a face.

    complexion = _complexion(seed, pronoun)
    options = {
        "seed": str(seed),
        "clothingColor": [shirt_colour],
        "skinColor": [complexion.skin],
        "headVariant": [complexion.hair_style],
        "headContrastColor": [complexion.hair],
        "expressionVariant": _EXPRESSIONS,
        "facialHairVariant": _BEARDS,
        "facialHairProbability": 30 if pronoun is Pronoun.HE else 0,
        "accessoriesProbability": 0,
        "maskProbability": 0,
    }
    # Loading the style is slow, and a page asks for many faces at once. Without the lock each would load it.
    with _STYLE_LOCK:
        style = _style()
    return Avatar(style, options).to_string()


def _complexion(seed: int, pronoun: Pronoun) -> Complexion:
    rest, skin = divmod(seed, len(_SKIN_COLOURS))
    rest, colour = divmod(rest, len(_HAIR_COLOURS))
    style = _HAIR[pronoun][rest % len(_HAIR[pronoun])]
    return Complexion(
        _SKIN_COLOURS[skin], _HAIR_COLOURS[colour] if style in _COLOURED_HAIR else _BLACK, style
    )


@cache
def _style() -> "Style":
    from dicebear import Style

    return Style(json.loads(files("dicebear_styles").joinpath("open-peeps.json").read_text("utf-8")))
