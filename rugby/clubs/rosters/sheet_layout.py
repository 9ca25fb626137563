"""What openpyxl's read-only mode doesn't tell of a sheet, read from the workbook's XML (ECMA-376).

Its ordinary mode does tell, but it makes an object for every cell of a merged range, so a tiny file could
use up the server's memory.
"""

from dataclasses import dataclass, field
from zipfile import ZipFile

from defusedxml.ElementTree import fromstring, iterparse
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.worksheet.cell_range import CellRange

_LAST_ROW = 1_048_576  # of any spreadsheet
_MAIN = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"
_LINK_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"


@dataclass
class SheetLayout:
    filled_rows: set[int] = field(default_factory=set)
    hidden_rows: set[int] = field(default_factory=set)
    width: int = 0  # up to the last column that has a value
    merges: list[CellRange] = field(default_factory=list)
    # By row number and column index. Spreadsheets save each formula's result, but scripts often don't.
    formulas_without_result: dict[int, dict[int, str]] = field(default_factory=dict)


def read_layout(archive: ZipFile, title: str) -> SheetLayout:
    layout, number = SheetLayout(), 0
    for _, element in iterparse(archive.open(_path_of_sheet(archive, title))):
        if element.tag == f"{_MAIN}mergeCell":
            layout.merges.append(CellRange(element.get("ref")))
        elif element.tag == f"{_MAIN}row":
            number = min(int(element.get("r", number + 1)), _LAST_ROW)
            if element.get("hidden") in ("1", "true"):
                layout.hidden_rows.add(number)
            for place, cell in enumerate(element, start=1):
                if any(cell.itertext()) and (cell.get("t") != "str" or cell.findtext(f"{_MAIN}v")):
                    column = coordinate_to_tuple(cell.get("r"))[1] if cell.get("r") else place
                    layout.filled_rows.add(number)
                    layout.width = max(layout.width, column)
                    if (formula := cell.findtext(f"{_MAIN}f")) and not cell.findtext(f"{_MAIN}v"):
                        layout.formulas_without_result.setdefault(number, {})[column - 1] = f"={formula}"
            element.clear()
    return layout


def _path_of_sheet(archive: ZipFile, title: str) -> str:
    sheets = fromstring(archive.read("xl/workbook.xml")).iter(f"{_MAIN}sheet")
    link_id = next(sheet.get(_LINK_ID) for sheet in sheets if sheet.get("name") == title)
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    target = next(link.get("Target", "") for link in links if link.get("Id") == link_id)
    return target[1:] if target.startswith("/") else f"xl/{target}"
