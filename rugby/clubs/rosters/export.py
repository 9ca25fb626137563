"""Players as a CSV file or a workbook that imports back the same."""

import csv
import io
from collections.abc import Iterable, Iterator

import openpyxl
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from rugby.clubs.models import Player
from rugby.clubs.rosters.cells import CAPTAIN, FORMULA_STARTS, needs_guard
from rugby.clubs.rosters.columns import EXPORTED

CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_WIDE_COLUMNS = {"name": 28, "skills": 40, "club": 28}


def as_csv(players: Iterable[Player], *, with_clubs: bool = False) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_guarded, row) for row in _rows(players, with_clubs))
    return text.getvalue()


def as_workbook(players: Iterable[Player], *, with_clubs: bool = False) -> bytes:
    workbook = openpyxl.Workbook()
    sheet = workbook.worksheets[0]
    sheet.title, sheet.freeze_panes = "Roster", "C2"
    for row_number, row in enumerate(_rows(players, with_clubs), start=1):
        for column, value in enumerate(row, start=1):
            # A workbook can mark a formula's look-alike as text, with no apostrophe on show.
            looks_like_formula = str(value).startswith(FORMULA_STARTS) and not CAPTAIN.search(str(value))
            cell = sheet.cell(row_number, column, value if looks_like_formula else _guarded(value))
            if isinstance(value, str):
                cell.data_type = "s"
            if looks_like_formula:
                cell.quotePrefix = True
    for column, title in enumerate(sheet[1], start=1):
        title.font = Font(bold=True)
        sheet.column_dimensions[get_column_letter(column)].width = _WIDE_COLUMNS.get(str(title.value), 12)
    content = io.BytesIO()
    workbook.save(content)
    return content.getvalue()


def as_file(players: Iterable[Player], kind: str, *, with_clubs: bool = False) -> bytes:
    if kind == "xlsx":
        return as_workbook(players, with_clubs=with_clubs)
    # Without the byte-order mark, Excel takes UTF-8 for the local code page.
    return as_csv(players, with_clubs=with_clubs).encode("utf-8-sig")


def download(players: Iterable[Player], title: str, kind: str, *, with_clubs: bool = False) -> HttpResponse:
    content = as_file(players, kind, with_clubs=with_clubs)
    disposition = content_disposition_header(True, f"{slugify(title, allow_unicode=True) or 'roster'}.{kind}")
    return HttpResponse(content, CONTENT_TYPES[kind], headers={"Content-Disposition": disposition})


def _rows(players: Iterable[Player], with_clubs: bool) -> Iterator[list[str | int]]:
    yield [*EXPORTED, *["club"] * with_clubs, "pronoun"]
    for player in players:
        facts, club = player.facts(), [player.club.name] if with_clubs else []
        yield [*(facts[column] for column in EXPORTED), *club, player.spoken_of_as.value]


def _guarded(value: str | int) -> str | int:
    return f"'{value}" if isinstance(value, str) and needs_guard(value) else value
