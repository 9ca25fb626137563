"""Progress bars and tables for the terminal."""

from collections.abc import Iterable, Iterator, Sequence
from typing import IO, TypeVar, cast

from django.core.management.base import OutputWrapper
from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

T = TypeVar("T")


def with_progress(items: Iterable[T], total: int, doing: str) -> Iterator[T]:
    """On standard error, and only for a person to see."""
    console = Console(stderr=True)
    yield from track(items, doing, total, console=console, transient=True, disable=not console.is_terminal)


def print_table(
    out: OutputWrapper, title: str, headings: Sequence[str], rows: Iterable[Sequence[str]]
) -> None:
    table = Table(title=Text(title), title_justify="left", box=box.SIMPLE_HEAD, min_width=len(title))
    for column, heading in enumerate(headings):
        table.add_column(Text(heading), justify="right" if column else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(Text, row))  # as Text, so that a club's name is never read as markup
    Console(file=cast(IO[str], out._out)).print(table)


def amount(value: float | None, unit: str = "") -> str:
    return "" if value is None else f"{float(f'{value:.3g}'):g}{unit}"


def target(band: tuple[float, float] | None, unit: str = "") -> str:
    if band is None:
        return ""
    low, high = band
    if low == 0:
        return f"under {high:g}%" if unit else f"above 0, up to {high:g}"
    return f"at least {low:.3g}{unit}" if high == 100 else f"{low:g} to {high:g}{unit}"
