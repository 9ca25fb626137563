"""A player's face, which DiceBear draws from a seed in its CC0 style "Open Peeps".

A face's address holds only the seed, the pronoun and the shirt's colour. So it tells nothing of a private
club, needs no query, and can be cached for good.
"""

import json
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING
from zlib import crc32

from django.urls import reverse

from rugby.engine import squad
from rugby.engine.squad import Pronoun

if TYPE_CHECKING:
    from dicebear import Style

SEEDS = 2**24

# Any change to these lists gives every player another face.
_SHORT_HAIR = """afro cornrows dreads1 dreads2 flatTop grayShort mohawk noHair1 pomp shaved1 shaved2 shaved3
    short1 short2 short3 short4 short5 twists twists2""".split()  # noqa: SIM905
_LONG_HAIR = """afro bangs bangs2 bantuKnots bun bun2 buns cornrows cornrows2 dreads2 grayBun grayMedium long
    longBangs longCurly medium1 medium2 medium3 mediumBangs mediumBangs2 mediumStraight""".split()  # noqa: SIM905
_HAIR = {Pronoun.HE: _SHORT_HAIR, Pronoun.SHE: _LONG_HAIR, Pronoun.THEY: sorted({*_SHORT_HAIR, *_LONG_HAIR})}
_HAIR_COLOURS = ["#2c1b18", "#4a312c", "#724133", "#a55728", "#b58143", "#d6b370"]
_EXPRESSIONS = ["blank", "calm", "cheeky", "cute", "driven", "serious", "smile", "smileBig", "suspicious"]
_BEARDS = ["chin", "full", "full2", "goatee1", "goatee2", "moustache2"]


def seed_from_name(name: str) -> int:
    """A new player's seed. A starter club's player therefore looks the same on every server."""
    return crc32(name.encode()) % SEEDS


def seed_of(player: squad.Player) -> int:
    return player.face if isinstance(player.face, int) else seed_from_name(player.name)


def face_url(player: squad.Player, shirt_colour: str) -> str:
    return reverse("clubs:face", args=[player.pronoun, seed_of(player) % SEEDS, shirt_colour[1:].lower()])


def draw_face(seed: int, pronoun: Pronoun, shirt_colour: str) -> str:
    """An SVG document."""
    from dicebear import Avatar  # It is slow to import, and most commands never draw a face.

    options = {
        "seed": str(seed),
        "clothingColor": [shirt_colour],
        "headVariant": _HAIR[pronoun],
        "headContrastColor": _HAIR_COLOURS,
        "expressionVariant": _EXPRESSIONS,
        "facialHairVariant": _BEARDS,
        "facialHairProbability": 30 if pronoun is Pronoun.HE else 0,
        "accessoriesProbability": 0,
        "maskProbability": 0,
    }
    return Avatar(_style(), options).to_string()


@cache
def _style() -> "Style":
    from dicebear import Style

    return Style(json.loads(files("dicebear_styles").joinpath("open-peeps.json").read_text("utf-8")))
