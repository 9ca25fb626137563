"""A CSV file's bytes as text.

Unicode can be recognised, but an older encoding can only be guessed, and a few names are little to go on. So
a person must confirm any encoding but Windows-1252, which is what most such files are in.
"""

import codecs
import re
from typing import NamedTuple

import chardet

from rugby.clubs.rosters.messages import RosterError, listed, quoted

# The older encodings that spreadsheets save in.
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
_UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_BY_CODEC = {codecs.lookup(name).name: name for name in LEGACY_ENCODINGS}
_USUAL = "windows-1252"
# Characters that are uncommon in Western European names, as misread Turkish, Croatian or Mac letters are.
_UNCOMMON = re.compile("[^\0-\x7f\xa0áàâãäåçéèêëíïñóòôöøúüßœš’°]|œ(?!u)|(?<![aeiodl])’", re.IGNORECASE)
_CELL = re.compile(rb'[^,;\t"\r\n]+')
_CELLS_JUDGED = 200
_CELLS_SHOWN = 3


class EncodingOption(NamedTuple):
    encoding: str
    sample: str  # the first cells that aren't ASCII, as this encoding reads them

    @property
    def label(self) -> str:
        return LEGACY_ENCODINGS.get(self.encoding, self.encoding)


class UnconfirmedEncodingError(RosterError):
    def __init__(self, options: list[EncodingOption]) -> None:
        super().__init__("The file isn't Unicode, so its names can be read in more than one way.")
        self.options = options


class Decoded(NamedTuple):
    text: str
    options: list[EncodingOption]  # The one that was used is first. A Unicode file has none.
    is_certain: bool = True


def decode(content: bytes, chosen: str | None = None) -> Decoded:
    """Unicode overrules `chosen`. A byte that makes no sense becomes U+FFFD, so that its row can be named."""
    is_wide = b"\0" in content[:8]  # as in UTF-16
    if not is_wide and _is_mostly_utf_8(content):
        return Decoded(_text(content, "utf-8-sig"), [])
    # Plain English headings and positions would outweigh the few names, so chardet is given only those.
    cells = [cell for cell in dict.fromkeys(_CELL.findall(content)) if not cell.isascii()][:_CELLS_JUDGED]
    guesses = chardet.detect_all(
        content if is_wide else b" ".join(cells) + b" ",
        ignore_threshold=True,
        include_encodings=[*_UNICODE, *LEGACY_ENCODINGS],
        compat_names=False,
    )
    if (best := guesses[0]["encoding"] or "utf-8") in _UNICODE:
        return Decoded(_text(content, best), [])
    confidence = {codecs.lookup(guess["encoding"] or best).name: guess["confidence"] for guess in guesses}
    ranked = [_BY_CODEC[codec] for codec in confidence if codec in _BY_CODEC]
    readings = {
        name: tuple(_text(cell, name).strip() for cell in cells)
        for name in [*ranked, _USUAL, chosen or _USUAL]
    }
    rival = next((name for name in ranked if readings[name] != readings[_USUAL]), _USUAL)
    # chardet gives every encoding an even chance, and would ask about most Spanish or Italian squads. So
    # Windows-1252 may trail its rival if it gives ordinary letters, and must lead clearly if it doesn't.
    margin = 1.5 if _UNCOMMON.search(" ".join(readings[_USUAL])) else 0.45
    is_usual = confidence.get("cp1252", 0) >= margin * confidence[codecs.lookup(rival).name]
    by_reading: dict[tuple[str, ...], str] = {}
    for name in [chosen or (_USUAL if is_usual else rival), _USUAL, *ranked]:
        by_reading.setdefault(readings[name], name)
    options = [
        EncodingOption(name, listed([quoted(cell) for cell in reading[:_CELLS_SHOWN]]))
        for reading, name in by_reading.items()
    ]
    return Decoded(_text(content, options[0].encoding), options, is_usual or bool(chosen))


def _is_mostly_utf_8(content: bytes) -> bool:
    """chardet takes UTF-8 with one damaged byte for another encoding, which would garble every name."""
    text = content.decode(errors="replace")
    return 2 * text.count("\ufffd") <= len(text) - len(text.encode("ascii", errors="ignore"))


def _text(content: bytes, encoding: str) -> str:
    # Some programs pad the end of a file with zeros or with DOS's end-of-file mark.
    return content.decode(encoding, errors="replace").rstrip("\0\x1a")
