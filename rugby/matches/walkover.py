"""The score that a competition gives to a match that a side conceded."""

from rugby.engine.team import Side

POINTS, TRIES = 21, 3


def is_forfeit(points: tuple[int, int], winner: Side) -> bool:
    """Whether the loser lost without being behind, which happens when a side runs out of players."""
    return points[winner] <= points[winner.other]


def awarded_points(points: tuple[int, int], winner: Side) -> tuple[int, int]:
    """21–0, or the score as it stood if that is worse, so that conceding never limits a defeat."""
    if points[winner] - points[winner.other] > POINTS:
        return points
    return (POINTS, 0) if winner is Side.HOME else (0, POINTS)
