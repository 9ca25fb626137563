"""The table in an XLSX workbook, as a person who opens it sees it."""

import io
import warnings
import zipfile
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import closing
from typing import IO, Any

from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.worksheet.cell_range import CellRange

from rugby.clubs.rosters.columns import Row
from rugby.clubs.rosters.lazy_workbook import open_lazily
from rugby.clubs.rosters.mistakes import RosterError, listed, quoted, rows_named
from rugby.clubs.rosters.table import (
    MEGABYTE,
    MOST_COLUMNS,
    NO_HEADER,
    SAVE_AS,
    TOO_WIDE,
    Table,
    as_table,
    cell_text,
    rows_with_a_header,
)
from rugby.engine.squad import ATTRIBUTE_NAMES

MOST_UNPACKED_BYTES = 16 * MEGABYTE


def read_workbook(content: bytes, most_rows: int) -> Table:
    try:
        _check_archive(content)
        with warnings.catch_warnings(action="ignore"):
            return _first_roster_sheet(content, most_rows)
    except RosterError:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise RosterError(f"This workbook is damaged and can't be read. {SAVE_AS}") from error


def _check_archive(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        # zipfile reads no further than a part's stated size, so a part that lies gains nothing.
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise RosterError(
                f"This workbook unpacks to over {MOST_UNPACKED_BYTES // MEGABYTE} MB, which is the limit. "
                "Copy the roster into a new one."
            )
        if not any(name.startswith("xl/") for name in archive.namelist()):
            raise RosterError(f"This is a zip archive or an OpenDocument file, not a workbook. {SAVE_AS}")


def _first_roster_sheet(content: bytes, most_rows: int) -> Table:
    with closing(open_lazily(content)) as workbook:
        sheets = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
        header_only = None
        for sheet in sheets:
            table = _read_sheet(sheet, most_rows)
            if table and table.rows:
                if others := [quoted(other.title) for other in sheets if other is not sheet]:
                    title = quoted(sheet.title)
                    table.notices.append(f"Only the sheet {title} was read, not {listed(others)}.")
                return table
            header_only = header_only or table
    if header_only:
        return header_only
    raise RosterError(NO_HEADER)


def _read_sheet(sheet: Any, most_rows: int) -> Table | None:
    with sheet._get_source() as source:
        parser = _SheetParser(sheet, source)
        rows = rows_with_a_header(parser.filled_rows(), most_rows)
    merges = list(parser.merged_cells.mergeCell) if parser.merged_cells else []
    for merge in merges:
        _fill_down(rows, merge)
    if (table := as_table(rows, most_rows)) is None:
        return None
    # A cell beside the table is a note, where in a CSV file it would be the sign of a stray comma.
    titles = table.header.row.cells
    titles += [""] * (max(len(row.cells) for row in rows) - len(titles))
    attributes = {index for name in ATTRIBUTE_NAMES for index in table.header.columns.get(name, ())}
    for merge in merges:
        _fill_across(table.rows, merge, attributes)
    if hidden := [number for number in parser.hidden_rows if number > table.header.row.number]:
        count = f"{len(hidden):,} hidden or filtered row{'s were' if hidden[1:] else ' was'}"
        table.notices.append(f"{count} read too: {rows_named(hidden)}. To leave a row out, delete it.")
    if parser.too_wide:
        table.notices.append(TOO_WIDE)
    return table


class _SheetParser(WorkSheetParser):
    """openpyxl's streaming sheets tell nothing of hidden rows or merged cells, and make up every empty row.

    So this uses the parser beneath them. It isn't public, and `pyproject.toml` bounds openpyxl's version.
    """

    def __init__(self, sheet: Any, source: IO[bytes]) -> None:
        book = sheet.parent
        super().__init__(source, sheet._shared_strings, True, book.epoch, book._date_formats)
        self.hidden_rows: list[int] = []
        self.too_wide = False

    def parse_cell(self, element: Any) -> dict[str, Any]:
        """A formula gives its saved result. One that has none stays as the text that it is."""
        cell = super().parse_cell(element)
        if cell["value"] is None and element.get("t") != "str" and element.find(FORMULA_TAG) is not None:
            cell["value"] = f"={element.findtext(FORMULA_TAG)}"
        return cell

    def filled_rows(self) -> Iterator[Row]:
        for number, cells in self.parse():
            hidden = self.row_dimensions.pop(str(number), {}).get("hidden") in ("1", "true")
            texts = {cell["column"]: cell_text(cell["value"]) for cell in cells if cell["value"] is not None}
            if not any(texts.values()):
                continue
            if hidden:
                self.hidden_rows.append(number)
            width = max(texts)
            self.too_wide |= width > MOST_COLUMNS
            if any(shown := [texts.get(column, "") for column in range(1, min(width, MOST_COLUMNS) + 1)]):
                yield Row(number, shown)


def _rows_in(rows: list[Row], merge: CellRange) -> Iterator[Row]:
    first, end = (
        bisect_left(rows, n, key=lambda row: row.number) for n in (merge.min_row, merge.max_row + 1)
    )
    return (rows[index] for index in range(first, end))


def _fill_down(rows: list[Row], merge: CellRange) -> None:
    """A merged cell is stored in its top left corner alone, and stands for every row that it spans."""
    spanned, index = _rows_in(rows, merge), merge.min_col - 1
    if (top := next(spanned, None)) and (text := top.at(index)):
        for row in spanned:
            if not _fill(row, index, text):
                break


def _fill_across(rows: list[Row], merge: CellRange, attributes: set[int]) -> None:
    """Only attributes can share a value. Any other wide cell is a heading, or just long."""
    if merge.min_col - 1 in attributes:
        others = [index for index in attributes if merge.min_col <= index < merge.max_col]
        for row in _rows_in(rows, merge):
            if not sum(_fill(row, index, row.at(merge.min_col - 1)) for index in others):
                break


def _fill(row: Row, index: int, text: str) -> bool:
    """False where there is nothing to do, which keeps a damaged file's overlapping merges cheap."""
    if row.at(index) or not text:
        return False
    row.cells.extend([""] * (index + 1 - len(row.cells)))
    row.cells[index] = text
    return True
