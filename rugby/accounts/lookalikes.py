"""Telling when two names would be taken for each other, by Unicode's table of confusable characters.

A name's skeleton is the name with each character replaced by the one that stands for all of its shape
(Unicode Technical Standard 39). Skeletons are stored, so a change to them needs a migration.
"""

import unicodedata
from functools import cache

from confusable_homoglyphs.utils import load
from precis_i18n.unicode import UnicodeData

_UNICODE = UnicodeData()
_BLANK_BRAILLE = "\u2800"
_LEFT_TO_RIGHT = "\u200e"  # the table puts one on each side of an Arabic or Hebrew letter


def visible(name: str) -> str:
    """The name without the characters that leave no mark, and with single spaces."""
    marks = "".join(character for character in name if not _UNICODE.default_ignorable(ord(character)))
    return " ".join(marks.replace(_BLANK_BRAILLE, " ").split())


def skeleton(name: str) -> str:
    # Once in each case, because a capital I looks like an l, and only a small m like rn.
    return _shapes(_shapes(visible(name)).casefold())


def skeletons(name: str) -> set[str]:
    """The name's skeleton in each letter case. Names ignore case, but case changes a letter's shape."""
    return {skeleton(spelling) for spelling in (name, name.lower(), name.title())}


def _shapes(text: str) -> str:
    return unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).translate(_prototypes()))


@cache
def _prototypes() -> dict[int, str]:
    """The prototype of each confusable character. The library's own lookup would keep 10 MB in memory."""
    alike = {
        text.strip(_LEFT_TO_RIGHT): [other["c"].strip(_LEFT_TO_RIGHT) for other in others]
        for text, others in load("confusables.json").items()
    }

    # The table lists each pair both ways round. The prototype is the one with more partners.
    def prototype(text: str) -> str:
        return max(text, *alike[text], key=lambda one: (len(one), len(alike[one]), -ord(one[0])))

    return {ord(text): prototype(text) for text in alike if len(text) == 1}
