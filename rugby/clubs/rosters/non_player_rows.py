"""The rows of a list that hold no player: headings, notes, units and totals."""

import re

from rugby.clubs.models import CLUB_NAME_LENGTH
from rugby.clubs.rosters import cells
from rugby.clubs.rosters.columns import Header, Row, spelling_key
from rugby.clubs.rosters.playing_positions import UNITS
from rugby.engine.squad import Position

HEADINGS = {"starters", "bench", "replacements", "reserves", "substitutes", "subs", *UNITS}
HEADINGS |= {"titulaires", "remplacants", "titulares", "suplentes", "titolari", "riserve", "panchina"}
_SUMS = {"total", "totals", "grandtotal", "sum", "average", "averages", "avg", "mean"}
_SUMS |= {"totaux", "moyenne", "totales", "promedio", "totale", "media"}
_NOTE = re.compile(r"\A[#*`_-]|: ")
# What is written under a heading to explain or underline it: "(kg)", "1-20", "/20" or "---".
_UNIT = re.compile(
    r"[(\[].*[)\]]|\d+ ?(-|–|to|\.\.) ?\d+|(/|out of) ?\d+|:?[-–—=_]+:?|[ck]?[mg]|pts|points|%"
)


def is_club_heading(row: Row, header: Header) -> bool:
    club = header.text(row, "club")
    if not club or sum(map(bool, row.cells)) > 1 or len(club) > CLUB_NAME_LENGTH:
        return False
    return not _NOTE.search(club) and spelling_key(club) not in _SUMS | HEADINGS


def holds_no_player(row: Row, header: Header) -> bool:
    filled = [cell for cell in row.cells if cell]
    if header.is_repeated_in(row) or all(map(_is_a_unit, filled)):
        return True
    stands_alone = len(filled) == 1 and len(header.columns) > 1
    if stands_alone and (_NOTE.search(filled[0]) or not (header.has_a_name(row) or filled[0].isdigit())):
        return True
    labels = _SUMS | HEADINGS if len(filled) == 1 else _SUMS
    return not header.text(row, "position") and spelling_key(filled[0]) in labels


def _is_a_unit(cell: str) -> bool:
    return cells.is_blank(cell) or bool(_UNIT.fullmatch(cell))


def unit_below(row: Row, above: tuple[Position, ...]) -> tuple[Position, ...]:
    """The forwards or the backs, if the players after this row are known to be one or the other."""
    heading = spelling_key("".join(row.cells))
    return UNITS.get(heading, ()) if heading in HEADINGS else above
