"""The table in an XLSX workbook, as a person who opens it sees it."""

import io
import warnings
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import closing
from typing import Any
from zipfile import ZipFile

import openpyxl
from openpyxl.worksheet.cell_range import CellRange

from rugby.clubs.rosters.columns import MOST_TITLE_ROWS, Row, find_header
from rugby.clubs.rosters.messages import RosterError, listed, quoted, rows_named
from rugby.clubs.rosters.sheet_layout import SheetLayout, read_layout
from rugby.clubs.rosters.table import (
    MEGABYTE,
    MOST_COLUMNS,
    MOST_ROWS,
    NO_HEADER,
    SAVE_AS,
    TOO_WIDE,
    Table,
    as_table,
    cell_text,
    check_row_count,
    first_rows,
)
from rugby.engine.squad import ATTRIBUTE_NAMES

MOST_UNPACKED_BYTES = 16 * MEGABYTE
MOST_XML_ELEMENTS = 500_000  # A cell takes two or three, so this is about 200,000 cells.
MOST_SHEETS_SEARCHED = 20


def read_workbook(content: bytes) -> Table:
    try:
        with ZipFile(io.BytesIO(content)) as archive, warnings.catch_warnings(action="ignore"):
            _check_size(archive)
            workbook = openpyxl.load_workbook(
                io.BytesIO(content), read_only=True, data_only=True, keep_links=False
            )
            with closing(workbook):
                return _first_roster_sheet(workbook, archive)
    except RosterError:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise RosterError(f"This workbook is damaged and can't be read. {SAVE_AS}") from error


def _check_size(archive: ZipFile) -> None:
    """Parsing is slow, so an oversized workbook is refused by counting its bytes and its XML tags."""
    if "xl/workbook.xml" not in archive.namelist():
        raise RosterError(f"This is a zip archive or an OpenDocument file, not a workbook. {SAVE_AS}")
    advice = "which is the limit. Copy the roster into a new one."
    # zipfile reads no further than a part's stated size, so a part that understates it gains nothing.
    if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
        raise RosterError(f"This workbook unpacks to over {MOST_UNPACKED_BYTES // MEGABYTE} MB, {advice}")
    parts = list(map(archive.read, archive.infolist()))
    most_rows = max(map(_count_filled_rows, parts))
    elements = sum(xml.count(b"<") - xml.count(b"</") for xml in parts)
    if most_rows > MOST_TITLE_ROWS + 1 + MOST_ROWS or elements > MOST_XML_ELEMENTS:
        raise RosterError(f"This workbook holds over {MOST_ROWS:,} rows or about 200,000 cells, {advice}")


def _count_filled_rows(xml: bytes) -> int:
    """Counts the rows that end in a value. A regular expression is slow enough to stall a live match."""
    end = b"</c></row>"
    return xml.count(b"</v>" + end) - xml.count(b"<v></v>" + end) + xml.count(b"</is>" + end)


def _first_roster_sheet(workbook: openpyxl.Workbook, archive: ZipFile) -> Table:
    sheets = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
    header_only = None
    for sheet in sheets[:MOST_SHEETS_SEARCHED]:
        table = _read_sheet(sheet, read_layout(archive, sheet.title))
        if table and table.rows:
            if others := [quoted(other.title) for other in sheets if other is not sheet]:
                table.notices.append(f"Only the sheet {quoted(sheet.title)} was read, not {listed(others)}.")
            return table
        header_only = header_only or table
    if header_only:
        return header_only
    raise RosterError(NO_HEADER)


def _read_sheet(sheet: Any, layout: SheetLayout) -> Table | None:
    filled = _filled_rows(sheet, layout)
    rows = first_rows(filled)
    if (header := find_header(rows)) is None:
        return None
    check_row_count(sum(number > header.row.number for number in layout.filled_rows))
    rows += filled
    for merge in layout.merges:
        _fill_down(rows, merge)
    if (table := as_table(rows)) is None:
        return None
    # A cell beside the table is a note, where in a CSV file it would be the sign of a stray comma.
    titles = table.header.row.cells
    titles += [""] * (max(len(row.cells) for row in rows) - len(titles))
    attributes = {index for name in ATTRIBUTE_NAMES for index in table.header.columns.get(name, ())}
    for merge in layout.merges:
        _fill_across(table.rows, merge, attributes)
    if hidden := [row.number for row in table.rows if row.number in layout.hidden_rows]:
        count = f"{len(hidden):,} hidden or filtered row{'s were' if hidden[1:] else ' was'}"
        table.notices.append(f"{count} read too: {rows_named(hidden)}. To leave a row out, delete it.")
    if layout.width > MOST_COLUMNS:
        table.notices.append(TOO_WIDE)
    return table


def _filled_rows(sheet: Any, layout: SheetLayout) -> Iterator[Row]:
    """The bounds come from the layout, because the size that a sheet states for itself is often wrong."""
    if not layout.filled_rows:
        return
    last_row, width = max(layout.filled_rows), min(layout.width, MOST_COLUMNS)
    for number, values in enumerate(sheet.iter_rows(1, last_row, 1, width, values_only=True), start=1):
        if number in layout.filled_rows:
            formulas = layout.formulas_without_result.get(number, {})
            cells = [formulas.get(index, "") if v is None else cell_text(v) for index, v in enumerate(values)]
            if any(cells):
                yield Row(number, cells)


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
