"""What an import tells people: mistakes, which stop it, and notices, which don't."""

from collections.abc import Sequence

from django.utils.text import get_text_list

MOST_LISTED = 1000
_LONGEST_QUOTE = 40


class RosterError(Exception):
    """Nothing was stored. Each mistake is a sentence for the person who made the file."""

    def __init__(self, *mistakes: str) -> None:
        unlisted = len(mistakes) - MOST_LISTED
        self.mistakes = [*mistakes[:MOST_LISTED], *[f"And {unlisted:,} more."] * (unlisted > 0)]
        super().__init__("\n".join(self.mistakes))


class RowNotes:
    """Notices that may apply to many rows, each said once."""

    def __init__(self) -> None:
        self._rows: dict[str, list[int]] = {}

    def add(self, row: int, notice: str) -> None:
        self._rows.setdefault(notice, []).append(row)

    def notices(self) -> list[str]:
        return [f"{notice}: {rows_named(at)}." for notice, at in self._rows.items()]


def rows_named(numbers: list[int]) -> str:
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"rows {numbers[0]} to {numbers[-1]}"
    return f"row{'s' * (len(numbers) > 1)} {listed(numbers)}"


def quoted(cell: str) -> str:
    """A cell's text, short and safe to print in a terminal."""
    shown = "".join(character if character.isprintable() else "?" for character in cell[:_LONGEST_QUOTE])
    return f'"{shown}{"…" * (len(cell) > _LONGEST_QUOTE)}"'


def listed(items: Sequence[object], most: int = 8) -> str:
    """As in "3, 4 and 9", or "3, 4 and 20 more"."""
    words = [*map(str, items[:most]), *[f"{len(items) - most:,} more"] * (len(items) > most)]
    return get_text_list(words, "and")
