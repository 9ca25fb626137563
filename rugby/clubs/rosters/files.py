"""The rows of a CSV file or a workbook, however it was saved."""

import codecs
import csv
import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from itertools import chain, islice
from typing import IO, Any, NamedTuple

import openpyxl

from rugby.clubs.rosters.columns import MOST_TITLE_ROWS, Header, Row, find_header
from rugby.clubs.rosters.mistakes import RosterError, listed, quoted

MEGABYTE = 1024 * 1024
MOST_BYTES = 5 * MEGABYTE
MOST_UNPACKED_BYTES = 16 * MEGABYTE
MOST_ROWS = 10_000
MOST_COLUMNS = 200

_LAST_SHEET_ROW = 1_048_576
_DELIMITERS = ",;\t|"
_END = "\ud800"  # which no decoded text can hold
_SAVE_AS = "Save it as CSV or XLSX."
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": f"This is an old Excel file (.xls), or one with a password. {_SAVE_AS}",
    b"%PDF": f"This is a PDF. Open the spreadsheet that it came from. {_SAVE_AS}",
}
_NO_HEADER = (
    'No header row was found. One of the first rows must name the columns, with "name" or "player" '
    "among them: number, name, position, pace and so on."
)
# UTF-32 first: its little-endian mark begins with UTF-16's.
_MARKED_ENCODINGS = {
    (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE): "utf-32",
    (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE): "utf-16",
    (codecs.BOM_UTF8,): "utf-8-sig",
}


class Table(NamedTuple):
    header: Header
    rows: list[Row]  # below the header, without the empty ones
    notices: list[str]


def read_table(file: IO[bytes]) -> Table:
    """Tells the format by what the file holds, whatever it is called."""
    content = file.read(MOST_BYTES + 1)
    if len(content) > MOST_BYTES:
        raise RosterError(f"The file is over {MOST_BYTES // MEGABYTE} MB, which is the limit.")
    for signature, advice in _OTHER_FORMATS.items():
        if content.startswith(signature):
            raise RosterError(advice)
    return _read_workbook(content) if content.startswith(b"PK\x03\x04") else _read_csv(_decode(content))


def _table(rows: Iterator[Row]) -> Table | None:
    top = list(islice(rows, MOST_TITLE_ROWS + 1))
    if (header := find_header(top)) is None:
        return None
    below = list(islice(chain(top[top.index(header.row) + 1 :], rows), MOST_ROWS + 1))
    if len(below) > MOST_ROWS:
        raise RosterError(f"The file has over {MOST_ROWS:,} rows, which is the limit.")
    return Table(header, below, [])


def _filled(rows: Iterable[Sequence[Any]]) -> Iterator[Row]:
    for number, cells in enumerate(rows, start=1):
        if any(cells):
            texts = ["" if cell is None else _text(cell) for cell in cells[:MOST_COLUMNS]]
            if any(texts):
                yield Row(number, texts)


def _text(cell: object) -> str:
    # Excel's spelling of a carriage return, which comes with pasted text. openpyxl leaves it as it is.
    return str(cell).replace("_x000D_", "").strip()


def _decode(content: bytes) -> str:
    """A byte that makes no sense becomes U+FFFD, so that the mistake can name its row."""
    # Some programs pad the end with zeros or with DOS's end-of-file mark.
    text = content.decode(_encoding(content), errors="replace").rstrip("\0\x1a")
    if not text.strip():
        raise RosterError("The file is empty.")
    return text


def _encoding(content: bytes) -> str:
    for marks, encoding in _MARKED_ENCODINGS.items():
        if content.startswith(marks):
            return encoding
    start = content[:200]
    if start.count(0) > len(start) // 4:
        return "utf-16-be" if start[::2].count(0) > start[1::2].count(0) else "utf-16-le"
    # Windows-1252 hardly ever looks like UTF-8, so a file that mostly does is UTF-8 with a damaged spot.
    as_utf_8 = content.decode(errors="replace")
    beyond_ascii = len(as_utf_8) - len(as_utf_8.encode("ascii", errors="ignore"))
    return "utf-8" if 2 * as_utf_8.count("\ufffd") <= beyond_ascii else "cp1252"


def _read_csv(text: str) -> Table:
    def columns_found(delimiter: str) -> int:
        with suppress(RosterError):
            top = islice(_filled(_csv_rows(text[:100_000], delimiter)), MOST_TITLE_ROWS + 1)
            if header := find_header(list(top)):
                return len(header.columns)
        return 0

    if table := _table(_filled(_csv_rows(text, max(_DELIMITERS, key=columns_found), whole=True))):
        return table
    raise RosterError(f"This is neither text nor a workbook. {_SAVE_AS}" if "\0" in text else _NO_HEADER)


def _csv_rows(text: str, delimiter: str, whole: bool = False) -> Iterator[list[str]]:
    # A quotation mark that is never closed would swallow the rest in silence, but for the end mark.
    lines = io.StringIO(f"{text}\n{_END}".replace("\r\r\n", "\n"), newline=None)
    number = 0
    with suppress(csv.Error):
        for cells in csv.reader(lines, delimiter=delimiter, skipinitialspace=True):
            if cells and cells[-1].endswith(_END):
                if cells == [_END] or not whole:
                    return
                break
            number += 1
            yield cells
    raise RosterError(f"Row {number + 1}: a quotation mark is never closed, or a cell is far too long.")


def _read_workbook(content: bytes) -> Table:
    try:
        _check_archive(content)
        with warnings.catch_warnings(action="ignore"):
            return _first_roster_sheet(content)
    except RosterError:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise RosterError(f"This workbook is damaged and can't be read. {_SAVE_AS}") from error


def _check_archive(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        # zipfile reads no further than a part's stated size, so a part that lies gains nothing.
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise RosterError(
                f"This workbook unpacks to over {MOST_UNPACKED_BYTES // MEGABYTE} MB, which is the limit. "
                "Copy the roster into a new one."
            )
        if not any(name.startswith("xl/") for name in archive.namelist()):
            raise RosterError(f"This is a zip archive or an OpenDocument file, not a workbook. {_SAVE_AS}")


def _first_roster_sheet(content: bytes) -> Table:
    with closing(_open(content, data_only=False)) as workbook:
        titles = [sheet.title for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
        header_only = None
        for title in titles:
            table = _table(_filled(_sheet_rows(workbook, title)))
            if table and table.rows:
                if others := [quoted(other) for other in titles if other != title]:
                    table.notices.append(f"Only the sheet {quoted(title)} was read, not {listed(others)}.")
                return _with_results(table, content, title)
            header_only = header_only or table
    if header_only:
        return header_only
    raise RosterError(_NO_HEADER)


def _with_results(table: Table, content: bytes, title: str) -> Table:
    """Each formula gives way to its saved result. One that has none stays as the text that it is."""
    if not any(cell.startswith("=") for row in table.rows for cell in row.cells):
        return table
    formulas = {row.number: row.cells for row in table.rows}
    with closing(_open(content, data_only=True)) as workbook:
        for number, results in enumerate(islice(_sheet_rows(workbook, title), max(formulas)), start=1):
            if cells := formulas.get(number):
                formulas[number] = [
                    _text(result) if result is not None else cell
                    for cell, result in zip(cells, results, strict=True)
                ]
    return table._replace(rows=[Row(*row) for row in formulas.items()])


def _open(content: bytes, data_only: bool) -> openpyxl.Workbook:
    return openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=data_only, keep_links=False)


def _sheet_rows(workbook: openpyxl.Workbook, title: str) -> Iterator[Sequence[Any]]:
    # Programs misstate a sheet's size, so the bounds are given here.
    return workbook[title].iter_rows(max_row=_LAST_SHEET_ROW, max_col=MOST_COLUMNS, values_only=True)
