"""A file's rows as a roster."""

from collections.abc import Callable
from functools import cache
from typing import IO, TypeVar

from rugby.accounts.names import fold
from rugby.clubs.models import CLUB_NAME_LENGTH, HIGHEST_NUMBER, PLAYER_NAME_LENGTH
from rugby.clubs.rosters import cells, name_cleanup, non_player_rows, playing_positions, pronouns, team_choice
from rugby.clubs.rosters.columns import Row, spelling_key
from rugby.clubs.rosters.files import read_table
from rugby.clubs.rosters.messages import RosterError, RowNotes, listed, quoted
from rugby.clubs.rosters.roster import Entry, Roster
from rugby.clubs.rosters.table import MOST_ROWS, Table, check_row_count
from rugby.engine.squad import (
    ATTRIBUTE_NAMES,
    MAX_ATTRIBUTE,
    MIN_ATTRIBUTE,
    STARTERS,
    Position,
    Pronoun,
    Skill,
)

T = TypeVar("T")


def read_roster(
    file: IO[bytes], *, with_clubs: bool = False, team: str | None = None, encoding: str | None = None
) -> Roster:
    return roster_from_table(read_table(file, encoding), with_clubs=with_clubs, team=team)


def roster_from_table(
    table: Table, *, with_clubs: bool, team: str | None, most_rows: int = MOST_ROWS
) -> Roster:
    """`with_clubs` asks for a club column. Otherwise that column serves only to pick out a `team`."""
    header, notices = table.header, table.notices
    listed_teams = team_choice.keep_one_squad(table, team) if team or not with_clubs else []
    check_row_count(len(table.rows), most_rows)
    team_title = header.text(header.row, "club") if team else None
    if not with_clubs:
        header.columns.pop("club", None)
    elif "club" not in header.columns:
        raise RosterError('The file has no "club" or "team" column. Add one, or name the club to load.')
    if "position" not in header.columns:
        _look_for_positions(table)
    reader = _RowReader(table)
    entries = [entry for row in table.rows if (entry := reader.entry(row))]
    if not entries and not reader.mistakes:
        raise RosterError(f"There are no players under the header in row {header.row.number}.")
    if not header.is_from_an_export:
        _drop_footnotes(entries)
    notices += _place_by_shirts(entries)
    notices += reader.noted.notices()
    if ignored := [title for title in header.ignored() if title != team_title]:
        notices.append(f"Ignored the column{'s' * (len(ignored) > 1)} {listed([*map(quoted, ignored)], 20)}.")
    return Roster(entries, notices, reader.mistakes, table.encodings, listed_teams)


def _look_for_positions(table: Table) -> None:
    """If every row of an unrecognised column names a position, read it as the column of positions."""
    header = table.header
    rows = [
        row
        for row in table.rows
        if header.has_a_name(row) and not non_player_rows.holds_no_player(row, header)
    ]
    used = {index for indexes in header.columns.values() for index in indexes}
    for index, title in enumerate(header.row.cells):
        # A letter or two might mean anything.
        spelt_out = index not in used and any(len(row.at(index)) > 2 for row in rows)
        if spelt_out and all(
            cells.number(row.at(index)) is None and playing_positions.named(row.at(index)) for row in rows
        ):
            header.columns["position"] = [index]
            table.notices.append(f"The column {quoted(title)} was read as the players' positions.")
            return


def _drop_footnotes(entries: list[Entry]) -> None:
    for entry, name in zip(entries, name_cleanup.without_footnotes([e.name for e in entries]), strict=True):
        if name != entry.name:
            entry.name, entry.footnoted_name = name, entry.name


def _place_by_shirts(entries: list[Entry]) -> list[str]:
    """Shirts 4 to 7 are backs in sevens and forwards in fifteens, so the whole file decides which."""
    if not (highest := max((entry.shirt or 0 for entry in entries), default=0)):
        return []
    fifteens = highest > STARTERS
    for entry in entries:
        if entry.shirt:
            entry.position = playing_positions.of_shirt(entry.shirt, fifteens=fifteens)
    return [f"Positions given as numbers were read as {playing_positions.shirts_named(fifteens=fifteens)}."]


class _RowReader:
    def __init__(self, table: Table) -> None:
        self.header = header = table.header
        self.mistakes: list[str] = []
        self.noted = RowNotes()
        self._text = header.text
        self._pronouns = pronouns.read_column(header.text(row, "pronoun") for row in table.rows)
        self._read_position = cache(playing_positions.read)  # a long file says the same few again and again
        self._club: str | None = None
        self._unit: tuple[Position, ...] = ()
        for field, indexes in header.columns.items():
            if len(indexes) > 1 and field != "skills":
                first = _column_letter(indexes[0])
                self._add_mistake(header.row, indexes[1], f"column {first} has this heading too. Remove one.")

    def entry(self, row: Row) -> Entry | None:
        if non_player_rows.is_club_heading(row, self.header):
            self._club_of(row)
            self._unit = ()
            self.noted.add(row.number, "Read as the club of the players below")
            return None
        if non_player_rows.holds_no_player(row, self.header):
            self._unit = non_player_rows.unit_below(row, self._unit)
            self.noted.add(row.number, "Skipped as a heading, a note or a total")
            return None
        row = self._without_overflow(row)
        self._note_spreadsheet_errors(row)
        club, number = self._club_of(row), self._whole_number(row, "number", 1, HIGHEST_NUMBER)
        name, position = self._name(row), self._position(row)
        attributes = [self._whole_number(row, name, MIN_ATTRIBUTE, MAX_ATTRIBUTE) for name in ATTRIBUTE_NAMES]
        skills = self._skills(row)
        if not name:
            return None
        if "position" in self.header.columns and sum(map(bool, row.cells)) == 1:
            cause = f"{quoted(name)} has only a name. Add a position or, if it is a note, remove the row."
            self._add_mistake(row, self.header.columns["position"][0], cause)
        shirt, named = (position, None) if isinstance(position, int) else (None, position)
        return Entry(
            row.number, club, name, number, named, attributes, skills, self._pronoun(row), shirt, self._unit
        )

    def _note_spreadsheet_errors(self, row: Row) -> None:
        if cells.SPREADSHEET_ERRORS.isdisjoint(row.cells):
            return
        for field in self.header.columns:
            if (error := self._text(row, field)) in cells.SPREADSHEET_ERRORS:
                taken = "a name" if field in ("name", "first name", "last name", "club") else "an empty cell"
                self.noted.add(row.number, f"The spreadsheet's error {error} under {field} counts as {taken}")

    def _without_overflow(self, row: Row) -> Row:
        """An unquoted comma gives a row too many cells. That is a mistake, unless skills come last."""
        last = len(self.header.row.cells) - 1
        if not any(row.cells[last + 1 :]):
            return row
        if last in self.header.columns.get("skills", ()):
            return Row(row.number, [*row.cells[:last], ",".join(row.cells[last:])])
        self.mistakes.append(
            f"Row {row.number}, column {_column_letter(last + 1)}: the row has more cells than the "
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
        found = self._read(row, field, lambda _: cells.name(whole, PLAYER_NAME_LENGTH))
        if found and cells.CAPTAIN.search(whole.strip()) and not cells.CAPTAIN.search(found):
            self.noted.add(row.number, "A captain's mark was left out of the name")
        if found and name_cleanup.looks_garbled(found):
            self.noted.add(row.number, "The name looks garbled in the file itself, and may need typing again")
        return found

    def _position(self, row: Row) -> Position | int | None:
        if cells.is_blank(cell := self._text(row, "position")):
            return None
        position = self._read(row, "position", self._read_position)
        if isinstance(position, Position) and spelling_key(position)[:4] != spelling_key(cell)[:4]:
            self.noted.add(row.number, f"{quoted(cell.lower())} became {position}, the nearest in sevens")
        return position

    def _pronoun(self, row: Row) -> Pronoun | None:
        if cells.is_blank(cell := self._text(row, "pronoun")):
            return None
        if (pronoun := self._pronouns.get(cell)) is None:
            self.noted.add(row.number, "A pronoun or gender that doesn't give she, he or they was ignored")
        return pronoun

    def _whole_number(self, row: Row, field: str, lowest: int, highest: int) -> int | None:
        if cells.is_blank(self._text(row, field)):
            return None
        return self._read(row, field, lambda cell: cells.whole_number(cell, lowest, highest))

    def _skills(self, row: Row) -> tuple[Skill, ...] | None:
        if not (indexes := self.header.columns.get("skills")):
            return None
        joined = ",".join(map(row.at, indexes))
        # An empty cell means no skills, but a look-up that failed says nothing.
        if joined in cells.NOT_AVAILABLE:
            return None
        return self._read(row, "skills", lambda _: cells.skills(joined))

    def _read(self, row: Row, field: str, read: Callable[[str], T]) -> T | None:
        try:
            return read(self._text(row, field))
        except cells.CellError as error:
            self._add_mistake(row, self.header.columns[field][0], str(error))
            return None

    def _add_mistake(self, row: Row, index: int, cause: str) -> None:
        title = " ".join(self.header.row.cells[index].split())[:40]
        self.mistakes.append(f"Row {row.number}, column {title} ({_column_letter(index)}): {cause}")


def _words(name: str) -> set[str]:
    return set(fold(name).replace(",", " ").split())


def _column_letter(index: int) -> str:
    from openpyxl.utils import get_column_letter  # It is slow to import, and most processes never need it.

    return get_column_letter(index + 1)
