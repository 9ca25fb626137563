"""Opening a workbook without reading more of it than is asked for, so that a long one is refused quickly.

Even read-only, openpyxl first reads every shared string, and all of any sheet that doesn't state its size.
What this overrides isn't public, and `pyproject.toml` bounds openpyxl's version.
"""

import io
from collections.abc import Iterator
from itertools import islice
from typing import IO, Any

from openpyxl.cell.text import Text
from openpyxl.reader.excel import ExcelReader
from openpyxl.workbook import Workbook
from openpyxl.worksheet._read_only import ReadOnlyWorksheet
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS
from openpyxl.xml.functions import iterparse


def open_lazily(content: bytes) -> Workbook:
    reader = _Reader(io.BytesIO(content), read_only=True, keep_links=False)
    reader.read()
    return reader.wb


class _Reader(ExcelReader):
    package: Any
    parser: Any
    shared_strings: Any

    def read_strings(self) -> None:
        if part := self.package.find(SHARED_STRINGS):
            self.shared_strings = _Strings(self.archive.open(part.PartName[1:]))

    def read_worksheets(self) -> None:
        book: Any = self.wb
        for listed, link in self.parser.find_sheets():
            if link.target in self.valid_files and "chartsheet" not in link.Type:
                sheet = _Sheet(book, listed.name, link.target, self.shared_strings)
                sheet.sheet_state = listed.state
                book._sheets.append(sheet)


class _Sheet(ReadOnlyWorksheet):
    def _get_size(self) -> None:
        pass


class _Strings:
    """Spreadsheets number their strings in the order that cells first use them."""

    def __init__(self, source: IO[bytes]) -> None:
        self._read: list[str] = []
        self._unread = self._parse(source)

    def __getitem__(self, index: int) -> str:
        self._read += islice(self._unread, max(index + 1 - len(self._read), 0))
        return self._read[index]

    @staticmethod
    def _parse(source: IO[bytes]) -> Iterator[str]:
        for _, element in iterparse(source):
            if element.tag == f"{{{SHEET_MAIN_NS}}}si":
                text: Any = Text.from_tree(element)
                yield text.content.replace("x005F_", "")  # Excel's spelling of a literal underscore
                element.clear()
