"""The colours of a figure's skin and hair."""

from typing import NamedTuple
from zlib import crc32

_SKINS = ("#f3c9a5", "#e0a878", "#bf8552", "#94603a", "#70472d")
_HAIR = ("#1d1512", "#1d1512", "#3b2618", "#6b4423", "#c99a4b")


class Complexion(NamedTuple):
    skin: str
    hair: str


def complexion_of(name: str) -> Complexion:
    """It follows from the name, so a player looks the same in every match."""
    rest, skin = divmod(crc32(name.encode()), len(_SKINS))
    return Complexion(_SKINS[skin], _HAIR[rest % (len(_HAIR) - skin)])
