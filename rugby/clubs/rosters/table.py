"""A header and the rows below it, whatever kind of file they came from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from rugby.clubs.rosters.columns import MOST_TITLE_ROWS, Header, Row, find_header
from rugby.clubs.rosters.decoding import Reading
from rugby.clubs.rosters.mistakes import RosterError

MEGABYTE = 1024 * 1024
MOST_ROWS = 10_000
MOST_ROWS_FOR_A_CLUB = 1000  # on its own page, where any guest may send a file
MOST_COLUMNS = 200

SAVE_AS = "Save it as CSV or XLSX."
NO_HEADER = (
    'No header row was found. One of the first rows must name the columns, with "name" or "player" '
    f"among them: number, name, position, pace and so on. Only the first {MOST_COLUMNS} columns are read."
)
TOO_WIDE = f"Only the first {MOST_COLUMNS} columns were read, and the file has more."


@dataclass
class Table:
    header: Header
    rows: list[Row]  # below the header, without the empty ones
    notices: list[str] = field(default_factory=list)
    readings: list[Reading] = field(default_factory=list)  # of a file that isn't Unicode


def top_of(rows: Iterator[Row]) -> list[Row]:
    """The rows among which the header must be."""
    return list(islice(rows, MOST_TITLE_ROWS + 1))


def rows_with_a_header(rows: Iterator[Row], most_rows: int) -> list[Row]:
    """None at all if there is no header. It reads no further than it takes to pass the limit."""
    top = top_of(rows)
    return [*top, *islice(rows, most_rows + 1)] if find_header(top) else []


def as_table(rows: Sequence[Row], most_rows: int) -> Table | None:
    if (header := find_header(rows)) is None:
        return None
    below = [row for row in rows if row.number > header.row.number]
    if len(below) > most_rows:
        raise RosterError(f"The file has over {most_rows:,} rows, which is the limit.")
    return Table(header, below)


def cell_text(cell: object) -> str:
    # Excel's spelling of a carriage return, which comes with pasted text. openpyxl leaves it as it is.
    return str(cell).replace("_x000D_", "").strip()
