"""A pool's or a league's table, and the rules that part clubs who are level on points."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum
from hashlib import sha256
from itertools import pairwise

from msgspec import Struct

from rugby.competitions.formats.scores import Played, Score
from rugby.engine.team import SIDES, Side


class TieBreak(StrEnum):
    """The rules that separate clubs on equal points, in the order that they apply."""

    HEAD_TO_HEAD = "head-to-head"  # only when exactly two are level; over two matches, the aggregate
    POINTS_DIFFERENCE = "points-difference"
    TRY_DIFFERENCE = "try-difference"
    POINTS_SCORED = "points-scored"
    LOT = "lot"


class Row(Struct):
    club: int
    won: int = 0
    drawn: int = 0
    lost: int = 0
    points_for: int = 0
    points_against: int = 0
    tries_for: int = 0
    tries_against: int = 0
    points: int = 0  # in the table
    form: str = ""  # W, D or L for each match, the latest last
    split_by: TieBreak | None = None  # what puts it above the next row, which is level on points

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def difference(self) -> int:
        return self.points_for - self.points_against

    @property
    def try_difference(self) -> int:
        return self.tries_for - self.tries_against

    def add(self, score: Score, side: Side) -> None:
        self.won += score.winner is side
        self.drawn += score.winner is None
        self.lost += score.winner is side.other
        self.points_for += score.points[side]
        self.points_against += score.points[side.other]
        self.tries_for += score.tries[side]
        self.tries_against += score.tries[side.other]
        self.points += score.table_points(side)
        self.form += "D" if score.winner is None else "W" if score.winner is side else "L"


def table(clubs: Iterable[int], matches: Sequence[Played], seed: str) -> list[Row]:
    """Return a row for each club, the best first."""
    rows = {club: Row(club) for club in clubs}
    for match in matches:
        for side in SIDES:
            rows[match.clubs[side]].add(match.score, side)
    edges = _head_to_head(list(rows.values()), matches)
    claims = {club: (edges[club], *_record(row, seed)) for club, row in rows.items()}
    ordered = sorted(rows.values(), key=lambda row: (row.points, claims[row.club]), reverse=True)
    for above, below in pairwise(ordered):
        if above.points == below.points and above.played:
            compared = zip(TieBreak, claims[above.club], claims[below.club], strict=True)
            above.split_by = next(rule for rule, ours, theirs in compared if ours != theirs)
    return ordered


def across_pools(rows: Iterable[Row], seed: str) -> list[Row]:
    """Clubs that took the same place in different pools, best first."""
    return sorted(rows, key=lambda row: (row.points, *_record(row, seed)), reverse=True)


def _head_to_head(rows: list[Row], matches: Sequence[Played]) -> Counter[int]:
    """Each club's margin over the one other club that is level with it."""
    points = {row.club: row.points for row in rows}
    clubs_on = Counter(points.values())
    edges = Counter[int]()
    for match in matches:
        home, away = match.clubs
        if points[home] == points[away] and clubs_on[points[home]] == 2:
            edges.update({match.clubs[side]: match.score.margin(side) for side in SIDES})
    return edges


def _record(row: Row, seed: str) -> tuple[int, int, int, int]:
    lot = int.from_bytes(sha256(f"{seed}:lot:{row.club}".encode()).digest())
    return row.difference, row.try_difference, row.points_for, lot
