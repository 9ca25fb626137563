"""A finished tournament, drawn in a terminal."""

from collections.abc import Sequence
from typing import IO, cast

from django.core.management.base import OutputWrapper
from rich.console import Console
from rich.text import Text
from rich.tree import Tree

from rugby.competitions.formats.format import Format, Progress
from rugby.competitions.formats.ties import Tie, WinnerOf
from rugby.competitions.presentation.rounds import ordinal, pool_name, round_name, trophy
from rugby.rulebook.management.display import print_table


def print_tournament(out: OutputWrapper, format: Format, progress: Progress, names: Sequence[str]) -> None:
    for pool, rows in enumerate(progress.tables):
        lines = [
            (
                names[row.club],
                *map(str, (row.won, row.drawn, row.lost)),
                f"{row.difference:+}",
                str(row.points),
                row.split_by.replace("-", " ") if row.split_by else "",
            )
            for row in rows
        ]
        print_table(
            out, pool_name(format, pool), ("", "won", "drawn", "lost", "+/−", "points", "ahead by"), lines
        )
    console, ties = Console(file=cast(IO[str], out._out)), format.ties_by_key

    def branch(tie: Tie) -> Tree:
        """A match, and under it those that its sides won to reach it."""
        played = progress.played[tie.key]
        (home, away), (ours, theirs) = played.clubs, played.score.points
        tree = Tree(Text(f"{round_name(format, tie)}: {names[home]} {ours}–{theirs} {names[away]}"))
        tree.children += [
            branch(ties[side.tie]) for side in (tie.home, tie.away) if isinstance(side, WinnerOf)
        ]
        return tree

    for final in sorted((tie for tie in format.ties if tie.places_open == 2), key=lambda t: t.for_place or 0):
        console.print(branch(final), "")
    places = [
        (names[club], ordinal(place), trophy(format, place)) for place, club in enumerate(progress.places, 1)
    ]
    print_table(out, "Places", ("", "place", "trophy"), places)
