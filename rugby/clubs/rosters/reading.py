"""A file's rows as a roster: what it says of each player, with nothing filled in."""

import re
from collections.abc import Callable
from typing import IO, TypeVar

from msgspec import Struct
from openpyxl.utils import get_column_letter

from rugby.accounts.names import fold
from rugby.clubs.models import CLUB_NAME_LENGTH, HIGHEST_NUMBER, PLAYER_NAME_LENGTH
from rugby.clubs.rosters import cells
from rugby.clubs.rosters.columns import Header, Row, spelling_key
from rugby.clubs.rosters.files import read_table
from rugby.clubs.rosters.mistakes import RosterError, RowNotes, listed, quoted
from rugby.engine.squad import ATTRIBUTE_NAMES, MAX_ATTRIBUTE, MIN_ATTRIBUTE, STARTERS, Position, Skill

T = TypeVar("T")

_HEADINGS = {"forwards", "backs", "starters", "bench", "replacements", "reserves", "substitutes", "subs"}
_NOTE = re.compile(r"\A[#*`_-]|: ")
_SUMS = {"total", "totals", "grandtotal", "sum", "average", "averages", "avg", "mean"}


class Entry(Struct, array_like=True):
    """One row. None is for what the file leaves out."""

    row: int
    club: str | None
    name: str
    number: int | None
    position: Position | None
    attributes: list[int | None]  # in the order of `ATTRIBUTE_NAMES`
    skills: tuple[Skill, ...] | None


class Roster(Struct):
    entries: list[Entry]
    notices: list[str]
    mistakes: list[str]  # `plan` adds its own, and raises them all at once


def read_roster(file: IO[bytes], *, with_clubs: bool = False) -> Roster:
    """`with_clubs` asks for a club column; without it, one is ignored."""
    header, rows, notices = read_table(file)
    if not with_clubs:
        header.columns.pop("club", None)
    elif "club" not in header.columns:
        raise RosterError('The file has no "club" or "team" column. Add one, or name the club to load.')
    reader = _Reader(header)
    entries = [entry for row in rows if (entry := reader.entry(row))]
    if not entries and not reader.mistakes:
        raise RosterError(f"There are no players under the header in row {header.row.number}.")
    notices += reader.place_by_shirts(entries)
    notices += reader.noted.notices()
    if ignored := header.ignored():
        notices.append(f"Ignored the column{'s' * (len(ignored) > 1)} {listed([*map(quoted, ignored)], 20)}.")
    return Roster(entries, notices, reader.mistakes)


class _Reader:
    def __init__(self, header: Header) -> None:
        self.header = header
        self.mistakes: list[str] = []
        self.noted = RowNotes()
        self._shirts: dict[int, int] = {}  # by row, where the position is a number
        self._club: str | None = None
        for field, indexes in header.columns.items():
            if len(indexes) > 1 and field != "skills":
                first = get_column_letter(indexes[0] + 1)
                self._blame(header.row, indexes[1], f"column {first} has this heading too. Remove one.")

    def entry(self, row: Row) -> Entry | None:
        if self._is_club_heading(row):
            self._club_of(row)
            self.noted.add(row.number, "Read as the club of the players below")
            return None
        if self._is_no_player(row):
            self.noted.add(row.number, "Skipped as a heading, a note or a total")
            return None
        row = self._without_overflow(row)
        club, number = self._club_of(row), self._whole_number(row, "number", 1, HIGHEST_NUMBER)
        name, position = self._name(row), self._position(row)
        attributes = [self._whole_number(row, name, MIN_ATTRIBUTE, MAX_ATTRIBUTE) for name in ATTRIBUTE_NAMES]
        skills = self._skills(row)
        if name and "position" in self.header.columns and sum(map(bool, row.cells)) == 1:
            cause = (
                f"{quoted(name)} has only a name. Give him a position or, if it is a note, remove the row."
            )
            self._blame(row, self.header.columns["position"][0], cause)
        return Entry(row.number, club, name, number, position, attributes, skills) if name else None

    def place_by_shirts(self, entries: list[Entry]) -> list[str]:
        """Shirts 4 to 7 are backs in sevens and forwards in fifteens, so the whole file decides which."""
        if not self._shirts:
            return []
        fifteens = max(self._shirts.values()) > STARTERS
        positions = cells.FIFTEENS_SHIRTS if fifteens else cells.SEVENS_SHIRTS
        for entry in entries:
            if entry.row in self._shirts:
                entry.position = positions[self._shirts[entry.row]]
        reading = (
            "fifteens shirts (9 is the scrum half)" if fifteens else "sevens shirts (4 is the scrum half)"
        )
        return [f"Positions given as numbers were read as {reading}."]

    def _is_club_heading(self, row: Row) -> bool:
        club = self._text(row, "club")
        if not club or sum(map(bool, row.cells)) > 1 or len(club) > CLUB_NAME_LENGTH:
            return False
        return not _NOTE.search(club) and spelling_key(club) not in _SUMS | _HEADINGS

    def _is_no_player(self, row: Row) -> bool:
        filled = [cell for cell in row.cells if cell]
        if filled == [title for title in self.header.row.cells if title]:
            return True
        if len(filled) == 1 and len(self.header.columns) > 1:
            nameless = not (self._text(row, "name") or self._text(row, "last name"))
            if (nameless and not filled[0].isdigit()) or _NOTE.search(filled[0]):
                return True
        labels = _SUMS | _HEADINGS if len(filled) == 1 else _SUMS
        return spelling_key(filled[0]) in labels and not self._text(row, "position")

    def _without_overflow(self, row: Row) -> Row:
        """Cells beyond the header come of an unquoted comma. In a last column of skills, that is harmless."""
        last = len(self.header.row.cells) - 1
        if not any(row.cells[last + 1 :]):
            return row
        if last in self.header.columns.get("skills", ()):
            return Row(row.number, [*row.cells[:last], ",".join(row.cells[last:])])
        self.mistakes.append(
            f"Row {row.number}, column {get_column_letter(last + 2)}: the row has more cells than the "
            "header. Put quotation marks round a cell that holds a comma."
        )
        return row

    def _club_of(self, row: Row) -> str | None:
        if "club" not in self.header.columns:
            return None
        if self._club and not self._text(row, "club"):
            self.noted.add(row.number, "An empty club was taken from the row above")
        else:
            self._club = self._read(row, "club", lambda cell: cells.name(cell, CLUB_NAME_LENGTH))
        return self._club

    def _name(self, row: Row) -> str | None:
        field = "name" if "name" in self.header.columns else "last name"
        first, name, last = (self._text(row, part) for part in ("first name", "name", "last name"))
        # Beside a column for one part of it, "name" may hold the other part or the whole.
        is_whole = name.endswith(f" {last}") or _words(first) & _words(name)
        whole = name if is_whole else f"{first} {name} {last}"
        return self._read(row, field, lambda _: cells.name(whole, PLAYER_NAME_LENGTH))

    def _position(self, row: Row) -> Position | None:
        if cells.is_blank(cell := self._text(row, "position")):
            return None
        position = self._read(row, "position", cells.position)
        if isinstance(position, int):
            self._shirts[row.number] = position
            return None
        if position and spelling_key(position)[:4] != spelling_key(cell)[:4]:
            self.noted.add(row.number, f"{quoted(cell.lower())} became {position}, the nearest in sevens")
        return position

    def _whole_number(self, row: Row, field: str, lowest: int, highest: int) -> int | None:
        if cells.is_blank(self._text(row, field)):
            return None
        return self._read(row, field, lambda cell: cells.whole_number(cell, lowest, highest))

    def _skills(self, row: Row) -> tuple[Skill, ...] | None:
        if not (indexes := self.header.columns.get("skills")):
            return None
        joined = ",".join(row.cells[index] for index in indexes if index < len(row.cells))
        return self._read(row, "skills", lambda _: cells.skills(joined))

    def _text(self, row: Row, field: str) -> str:
        indexes = self.header.columns.get(field)
        return row.cells[indexes[0]] if indexes and indexes[0] < len(row.cells) else ""

    def _read(self, row: Row, field: str, read: Callable[[str], T]) -> T | None:
        try:
            return read(self._text(row, field))
        except cells.CellError as error:
            self._blame(row, self.header.columns[field][0], str(error))
            return None

    def _blame(self, row: Row, index: int, cause: str) -> None:
        title = " ".join(self.header.row.cells[index].split())[:40]
        self.mistakes.append(f"Row {row.number}, column {title} ({get_column_letter(index + 1)}): {cause}")


def _words(name: str) -> set[str]:
    return set(fold(name).replace(",", " ").split())
