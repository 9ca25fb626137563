"""A CSV file's bytes as text.

Unicode shows itself. An older encoding can only be guessed, and a few names are little to go on, so a guess
always comes with the other likely readings for a person to choose from.
"""

import codecs
import re
import unicodedata
from itertools import pairwise
from typing import NamedTuple

import charset_normalizer

from rugby.clubs.rosters.mistakes import listed, quoted

# Those that spreadsheets save in. Of two that fit a file equally well, the earlier is the guess.
LEGACY_ENCODINGS = {
    "windows-1252": "Western European, Windows",
    "mac-roman": "Western European, Mac",
    "cp850": "Western European, DOS",
    "windows-1250": "Central European, Windows",
    "iso-8859-2": "Central European, ISO",
    "windows-1254": "Turkish",
    "windows-1257": "Baltic",
    "windows-1251": "Cyrillic, Windows",
    "koi8-r": "Cyrillic, KOI8",
    "windows-1253": "Greek",
    "cp932": "Japanese",
    "gb18030": "Chinese, simplified",
    "cp950": "Chinese, traditional",
    "cp949": "Korean",
    "windows-1255": "Hebrew",
    "windows-1256": "Arabic",
    "cp874": "Thai",
}
# UTF-32 first: its little-endian mark begins with UTF-16's.
_MARKED_ENCODINGS = {
    (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE): "utf-32",
    (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE): "utf-16",
    (codecs.BOM_UTF8,): "utf-8-sig",
}
_CELL = re.compile(rb'[^,;\t"\r\n]+')
_MOST_CELLS_JUDGED = 100
_CELLS_SHOWN = 3
_PUNCTUATION = "’‘“”–—°º№"


class Reading(NamedTuple):
    encoding: str
    sample: str  # the first cells that aren't ASCII, as this encoding reads them

    @property
    def label(self) -> str:
        return LEGACY_ENCODINGS.get(self.encoding, self.encoding)


def decode(content: bytes, chosen: str | None = None) -> tuple[str, list[Reading]]:
    """The text and, unless it is Unicode, the ways to read it, with the one that was used first."""
    readings = []
    if (encoding := _unicode_encoding(content)) is None:
        cells = [cell for cell in dict.fromkeys(_CELL.findall(content)) if not cell.isascii()]
        readings = _readings(cells[:_MOST_CELLS_JUDGED], chosen)
        encoding = readings[0].encoding
    # A byte that makes no sense becomes U+FFFD, so that the mistake can name its row. Some programs pad the
    # end with zeros or with DOS's end-of-file mark.
    return content.decode(encoding, errors="replace").rstrip("\0\x1a"), readings


def _unicode_encoding(content: bytes) -> str | None:
    for marks, encoding in _MARKED_ENCODINGS.items():
        if content.startswith(marks):
            return encoding
    start = content[:200]
    if start.count(0) > len(start) // 4:
        return "utf-16-be" if start[::2].count(0) > start[1::2].count(0) else "utf-16-le"
    # Other encodings seldom look like UTF-8, so a file that mostly does is UTF-8 with a damaged spot.
    as_utf_8 = content.decode(errors="replace")
    beyond_ascii = len(as_utf_8) - len(as_utf_8.encode("ascii", errors="ignore"))
    return "utf-8" if 2 * as_utf_8.count("\ufffd") <= beyond_ascii else None


def _readings(cells: list[bytes], chosen: str | None) -> list[Reading]:
    """One for each different result, the likeliest first."""
    sample = b"\n".join(cells)[:4000]
    matches = charset_normalizer.from_bytes(sample, cp_isolation=list(LEGACY_ENCODINGS), threshold=1)
    chaos = {str(match): match.chaos for match in matches}
    encodings: dict[str, str] = {}
    for encoding in [chosen, *LEGACY_ENCODINGS] if chosen else LEGACY_ENCODINGS:
        text = sample.decode(encoding, errors="replace")
        # The sample may end in the middle of a character.
        if "\ufffd" not in text[:-1] or not encodings:
            encodings.setdefault(text, encoding)

    def unlikeliness(text: str) -> tuple[bool, int, float]:
        # The library's measure is made for prose, and finds little wrong with a short list of garbled names.
        is_commonest = encodings[text] == "windows-1252"
        return encodings[text] != chosen, _odd_words(text), 0 if is_commonest else chaos.get(text, 1)

    return [
        Reading(encodings[text], listed([quoted(cell.strip()) for cell in text.split("\n")[:_CELLS_SHOWN]]))
        for text in sorted(encodings, key=unlikeliness)
    ]


def _odd_words(text: str) -> int:
    """How many are like no name: RenŽ, J¼rgen, Renй or Èâàí."""
    return sum(map(_is_odd, re.split(rf"[\s{_PUNCTUATION}\x00-@\[-`{{-\x7f]", text)))


def _is_odd(word: str) -> bool:
    if word.isascii():
        return False
    if any(unicodedata.category(letter)[0] not in "LM" for letter in word):
        return True
    latin = [unicodedata.name(letter, "").startswith("LATIN") for letter in word]
    if any(latin) and (not all(latin) or (len(word) > 1 and not re.search("[A-Za-z]", word))):
        return True
    # A capital follows a small letter in McKay, but hardly ever beside an accent.
    return any(a.islower() and b.isupper() and not (a + b).isascii() for a, b in pairwise(word)) or (
        word[:2].isupper() and not word[:2].isascii() and not word.isupper() and word[0] != "Ó"
    )
