"""The table in a file, however it was saved."""

import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import IO

from rugby.clubs.rosters.columns import Row, find_header
from rugby.clubs.rosters.encodings import UnconfirmedEncodingError, decode
from rugby.clubs.rosters.messages import RosterError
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
    first_rows,
)

MOST_BYTES = 5 * MEGABYTE

_DELIMITERS = ",;\t|"
_END = "\ud800"  # an end mark, which no decoded text can hold
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": f"This is an old Excel file (.xls), or one with a password. {SAVE_AS}",
    b"%PDF": f"This is a PDF. Open the spreadsheet that it came from. {SAVE_AS}",
}


def read_table(file: IO[bytes], encoding: str | None = None) -> Table:
    """Tells the format by what the file holds, whatever it is called. Unicode overrules `encoding`."""
    content = file.read(MOST_BYTES + 1)
    if len(content) > MOST_BYTES:
        raise RosterError(f"The file is over {MOST_BYTES // MEGABYTE} MB, which is the limit.")
    for signature, advice in _OTHER_FORMATS.items():
        if content.startswith(signature):
            raise RosterError(advice)
    if content.startswith(b"PK\x03\x04"):
        from rugby.clubs.rosters.workbooks import read_workbook  # Its openpyxl is slow to import.

        return read_workbook(content)
    return _read_csv(content, encoding)


def _read_csv(content: bytes, encoding: str | None) -> Table:
    text, options, is_certain = decode(content, encoding)
    if not text.strip():
        raise RosterError("The file is empty.")
    if not is_certain:
        raise UnconfirmedEncodingError(options)
    if (table := csv_table(text)) is None:
        raise RosterError(f"This is neither text nor a workbook. {SAVE_AS}" if "\0" in text else NO_HEADER)
    table.encodings = options
    if options and not encoding:
        table.notices.insert(
            0,
            f"The file isn't Unicode, so it was read as Windows-1252. That gives {options[0].sample}. "
            "If that is wrong, choose another encoding or save the file as CSV UTF-8.",
        )
    return table


def csv_table(text: str) -> Table | None:
    """None if the text has no header."""
    rows = _CsvRows(text, max(_DELIMITERS, key=lambda delimiter: _columns_found(text, delimiter)))
    unread = iter(rows)
    if not find_header(top := first_rows(unread)):
        return None
    table = as_table([*top, *islice(unread, MOST_ROWS + 1)])  # It reads no further than just past the limit.
    if table and rows.too_wide:
        table.notices.append(TOO_WIDE)
    return table


def _columns_found(text: str, delimiter: str) -> int:
    with suppress(RosterError):
        if header := find_header(first_rows(iter(_CsvRows(text[:100_000], delimiter, whole=False)))):
            return len(header.columns)
    return 0


class _CsvRows:
    """The rows that hold anything. Text that isn't `whole` may end in the middle of a cell."""

    def __init__(self, text: str, delimiter: str, whole: bool = True) -> None:
        # A quotation mark that is never closed swallows the end mark too, which is how it is noticed.
        lines = io.StringIO(f"{text}\n{_END}".replace("\r\r\n", "\n"), newline=None)
        self._reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
        self._whole = whole
        self.too_wide = False

    def __iter__(self) -> Iterator[Row]:
        number = 0
        with suppress(csv.Error):
            for cells in self._reader:
                if cells and cells[-1].endswith(_END):
                    if cells == [_END] or not self._whole:
                        return
                    break
                number += 1
                self.too_wide |= any(cells[MOST_COLUMNS:])
                if any(cells) and any(texts := list(map(cell_text, cells[:MOST_COLUMNS]))):
                    yield Row(number, texts)
        raise RosterError(f"Row {number + 1}: a quotation mark is never closed, or a cell is far too long.")
