"""Players as a CSV file or a workbook that imports back the same."""

import io
from collections.abc import Iterable, Iterator

from django.http import HttpResponse

from rugby.clubs.models import Player
from rugby.clubs.rosters.cells import CAPTAIN, needs_escaping
from rugby.clubs.rosters.columns import EXPORTED
from rugby.guards.spreadsheets import CSV, FORMULA_STARTS, UTF_8_MARK, attachment, csv_text, escape_formula

CONTENT_TYPES = {
    "csv": CSV,
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_WIDE_COLUMNS = {"name": 28, "skills": 40, "club": 28}


def as_csv(players: Iterable[Player], *, with_clubs: bool = False) -> str:
    return csv_text(_rows(players, with_clubs), needs_escaping)


def as_workbook(players: Iterable[Player], *, with_clubs: bool = False) -> bytes:
    # It is slow to import, and most processes never write a workbook.
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title, sheet.freeze_panes = "Roster", "C2"
    for row_number, row in enumerate(_rows(players, with_clubs), start=1):
        for column, value in enumerate(row, start=1):
            # A name such as =Sam needs no apostrophe in a workbook, which can mark the cell as text.
            looks_like_formula = str(value).startswith(FORMULA_STARTS) and not CAPTAIN.search(str(value))
            cell = sheet.cell(
                row_number, column, value if looks_like_formula else escape_formula(value, needs_escaping)
            )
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
    return UTF_8_MARK + as_csv(players, with_clubs=with_clubs).encode()


def download(players: Iterable[Player], title: str, kind: str, *, with_clubs: bool = False) -> HttpResponse:
    content = as_file(players, kind, with_clubs=with_clubs)
    return HttpResponse(content, CONTENT_TYPES[kind], headers=attachment(title, kind, "roster"))


def _rows(players: Iterable[Player], with_clubs: bool) -> Iterator[list[str | int]]:
    yield [*EXPORTED, *["club"] * with_clubs, "pronoun"]
    for player in players:
        facts, club = player.facts(), [player.club.name] if with_clubs else []
        yield [*(facts[column] for column in EXPORTED), *club, player.spoken_of_as.value]
