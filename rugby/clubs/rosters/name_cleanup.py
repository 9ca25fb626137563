"""Removes the marks that squad lists add to a name, and finds names that a wrong encoding has damaged."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from rugby.accounts.names import fold
from rugby.clubs.rosters.cells import CAPTAIN

_SIGNS = r"(?: ?(?:[*†‡©¹²³⁴-⁹]|\[(?:[a-z]|(?:note |n )?\d\d?)\]|\(\d\)))+"
# A bare digit is a footnote only after a whole name: "Player 1" would be nobody without it.
_FOOTNOTE = re.compile(rf"(?<=[^\W_]|[).]){_SIGNS}\Z|(?<=[^\W\d_]|\)) ?[1-9]\Z")
_EMPHASIS = re.compile(r"(\*+)([^* ](?:.*[^* ])?)\1")  # as in a table pasted from Markdown


def without_footnotes(names: Sequence[str]) -> list[str]:
    """The names of one file. A mark stays where it is all that tells two of them apart."""
    bare = list(map(_without_footnote, names))
    namesakes = Counter(fold(name) for name, _ in set(zip(bare, names, strict=True)))
    return [short if namesakes[fold(short)] == 1 else name for short, name in zip(bare, names, strict=True)]


def _without_footnote(name: str) -> str:
    if emphasised := _EMPHASIS.fullmatch(name):
        return emphasised[2]
    if not (mark := _FOOTNOTE.search(name)):
        return name
    rest = name[: mark.start()]
    return name if name[-1] in "123456789" and " " not in rest else CAPTAIN.sub("", rest) or name


def looks_garbled(name: str) -> bool:
    """Whether it was spoilt before it reached this file: RenÃ© for René, or Pawe? for Paweł."""
    if not name.isascii():
        with suppress(UnicodeError):
            return bool(name.encode("cp1252").decode())
    return "?" in name
