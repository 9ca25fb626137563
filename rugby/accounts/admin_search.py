"""The lookup `name__spelt_like`, for the admin's searches: "oisin" finds Oisín, and "o'brien" O’Brien.

It becomes a regular expression, which SQLite and PostgreSQL both match with no extension and in any locale.
"""

import re
import unicodedata
from collections import defaultdict
from functools import cache
from itertools import chain
from typing import Any

from django.core.exceptions import EmptyResultSet
from django.db.models import Lookup
from django.db.models.lookups import Regex

_LONGEST_TEXT = 254  # an email address
_ACCENT = "[\u0300-\u036f]"
# Latin, Greek, Cyrillic and their like; then Vietnamese, accented Greek and punctuation.
_ALPHABETS = (range(0x20, 0x590), range(0x1E00, 0x2020))
# What people type for the characters that Unicode doesn't take apart into a letter and an accent.
_TYPED_AS = str.maketrans(
    {"æ": "ae", "œ": "oe", "þ": "th", "ð": "d", "đ": "d", "ħ": "h", "ı": "i", "ł": "l", "ø": "o"}
    | dict.fromkeys("‘’ʻʼ`", "'")
    | dict.fromkeys("‐‑–", "-")
)
_PIECE = re.compile("ae|oe|ss|th|.", re.DOTALL)


class SpeltLike(Lookup[str]):
    lookup_name = "spelt_like"

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        if len(self.rhs) > _LONGEST_TEXT:
            raise EmptyResultSet
        pattern = "".join(map(_any_spelling, _PIECE.findall(_plain(self.rhs))))
        return Regex(self.lhs, pattern).as_sql(compiler, connection)


def _plain(text: str) -> str:
    bare = re.sub(_ACCENT, "", unicodedata.normalize("NFD", text.casefold()))
    return unicodedata.normalize("NFC", bare).translate(_TYPED_AS)


def _any_spelling(piece: str) -> str:
    """A pattern for one plain character, or for two that may also be written as one."""
    spellings = _spellings().get(piece)
    as_one = f"[{re.escape(spellings)}]" if spellings else re.escape(piece)
    if len(piece) == 1:
        return f"{as_one}{_ACCENT}*"
    return f"(?:{as_one}|{''.join(map(_any_spelling, piece))})"


@cache
def _spellings() -> dict[str, str]:
    spellings: dict[str, str] = defaultdict(str)
    for character in map(chr, chain(*_ALPHABETS)):
        spellings[_plain(character)] += character
    return dict(spellings)
