"""The result of one fixture, as a table or a bracket counts it."""

from typing import Self

from msgspec import Struct

from rugby.engine.team import Side
from rugby.matches import walkover

WIN, DRAW, LOSS, CONCESSION = 3, 2, 1, 0  # table points


class Score(Struct, frozen=True):
    points: tuple[int, int]  # home first
    tries: tuple[int, int]
    conceded_by: Side | None = None

    @classmethod
    def of_match(cls, points: tuple[int, int], tries: tuple[int, int], winner: Side | None) -> Self:
        if winner is not None and walkover.is_forfeit(points, winner):
            return cls.conceded(winner.other, points, tries)
        return cls(points, tries)

    @classmethod
    def conceded(cls, by: Side, points: tuple[int, int] = (0, 0), tries: tuple[int, int] = (0, 0)) -> Self:
        awarded = walkover.awarded_points(points, by.other)
        if awarded[by.other] - awarded[by] == walkover.POINTS:
            tries = (0, walkover.TRIES) if by is Side.HOME else (walkover.TRIES, 0)
        return cls(awarded, tries, by)

    @property
    def winner(self) -> Side | None:
        home, away = self.points
        return None if home == away else Side.HOME if home > away else Side.AWAY

    def margin(self, side: Side) -> int:
        return self.points[side] - self.points[side.other]

    def table_points(self, side: Side) -> int:
        if self.conceded_by is side:
            return CONCESSION
        return DRAW if self.winner is None else WIN if self.winner is side else LOSS


class Played(Struct, frozen=True):
    clubs: tuple[int, int]  # home first
    score: Score
