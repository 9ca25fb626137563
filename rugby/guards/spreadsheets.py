"""CSV downloads in which users' text stays text, and no spreadsheet runs a name as a formula."""

import codecs
import csv
import io
from collections.abc import Callable, Iterable

from django.utils.http import content_disposition_header
from django.utils.text import slugify

CSV = "text/csv; charset=utf-8"
FORMULA_STARTS = ("=", "+", "-", "@")
# Without the byte-order mark, Excel takes UTF-8 for the local code page.
UTF_8_MARK = codecs.BOM_UTF8

Cell = str | int | float | None


def looks_like_formula(text: str) -> bool:
    """Apostrophes are looked past, so that whoever reads the file can take exactly one off again."""
    return text.lstrip("'").startswith(FORMULA_STARTS)


def escape_formula(cell: Cell, needs_guard: Callable[[str], bool] = looks_like_formula) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and needs_guard(cell) else cell


def csv_text(rows: Iterable[Iterable[Cell]], needs_guard: Callable[[str], bool] = looks_like_formula) -> str:
    text = io.StringIO()
    cells = ((escape_formula(cell, needs_guard) for cell in row) for row in rows)
    csv.writer(text, lineterminator="\n").writerows(cells)
    return text.getvalue()


def attachment(title: str, extension: str, untitled: str) -> dict[str, str]:
    """The header that has a browser save the file. `untitled` is for a title with no letter or digit."""
    name = f"{slugify(title, allow_unicode=True) or untitled}.{extension}"
    return {"Content-Disposition": content_disposition_header(True, name) or ""}
