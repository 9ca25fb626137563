"""The result of one fixture, as a table or a bracket counts it."""

from typing import Self

from msgspec import Struct

from rugby.engine.team import Side

WIN, DRAW, LOSS, CONCESSION = 3, 2, 1, 0  # table points
WALKOVER_POINTS, WALKOVER_TRIES = 21, 3


class Score(Struct, frozen=True):
    points: tuple[int, int]  # home first
    tries: tuple[int, int]
    conceded_by: Side | None = None

    @classmethod
    def of_match(cls, points: tuple[int, int], tries: tuple[int, int], winner: Side | None) -> Self:
        """A side that lost without being behind ran out of players, which counts as conceding."""
        if winner is not None and points[winner] <= points[winner.other]:
            return cls.conceded(winner.other, points, tries)
        return cls(points, tries)

    @classmethod
    def conceded(cls, by: Side, points: tuple[int, int] = (0, 0), tries: tuple[int, int] = (0, 0)) -> Self:
        """A walkover, or the score as it stood if that is worse, so that conceding never limits a defeat."""
        if points[by.other] - points[by] > WALKOVER_POINTS:
            return cls(points, tries, by)
        if by is Side.HOME:
            return cls((0, WALKOVER_POINTS), (0, WALKOVER_TRIES), by)
        return cls((WALKOVER_POINTS, 0), (WALKOVER_TRIES, 0), by)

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
