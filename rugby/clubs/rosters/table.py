"""A header and the rows below it, whatever kind of file they came from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from rugby.clubs.rosters.columns import MOST_TITLE_ROWS, Header, Row, find_header
from rugby.clubs.rosters.encodings import EncodingOption
from rugby.clubs.rosters.messages import RosterError

MEGABYTE = 1024 * 1024
MOST_ROWS = 10_000
MOST_ROWS_FOR_A_CLUB = 1000  # of the chosen team, on a club's own page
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
    encodings: list[EncodingOption] = field(default_factory=list)  # of a file that isn't Unicode


def first_rows(rows: Iterator[Row]) -> list[Row]:
    """The rows among which the header must be."""
    return list(islice(rows, MOST_TITLE_ROWS + 1))


def check_row_count(count: int, limit: int = MOST_ROWS) -> None:
    if count > limit:
        raise RosterError(f"The file has over {limit:,} rows, which is the limit.")


def as_table(rows: Sequence[Row]) -> Table | None:
    if (header := find_header(rows)) is None:
        return None
    below = [row for row in rows if row.number > header.row.number]
    check_row_count(len(below))
    return Table(header, below)


def cell_text(cell: object) -> str:
    # Excel's spelling of a carriage return, which comes with pasted text. openpyxl leaves it as it is.
    return str(cell).replace("_x000D_", "").strip()
