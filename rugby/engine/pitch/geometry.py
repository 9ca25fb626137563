"""Distances and limits on the pitch, as the side with the ball sees it."""

from math import hypot, inf, sqrt

from rugby.engine.athlete import Athlete
from rugby.engine.rules import laws

# Nobody stands right on a touchline or a dead-ball line.
BACK = 1 - laws.IN_GOAL
FRONT = laws.DEAD_BALL_LINE - 1
LEFT = 1.0
RIGHT = laws.WIDTH - 1


def clamp(value: float, lowest: float, highest: float) -> float:
    return lowest if value < lowest else highest if value > highest else value


def place(athlete: Athlete, x: float, y: float) -> None:
    athlete.x = BACK if x < BACK else FRONT if x > FRONT else x
    athlete.y = LEFT if y < LEFT else RIGHT if y > RIGHT else y


def distance(athlete: Athlete, x: float, y: float) -> float:
    return hypot(athlete.x - x, athlete.y - y)


def by_distance(athletes: list[Athlete], x: float, y: float) -> list[Athlete]:
    return sorted(athletes, key=lambda athlete: hypot(athlete.x - x, athlete.y - y))


def nearest(athletes: list[Athlete], x: float, y: float) -> Athlete:
    best, least = athletes[0], inf
    for athlete in athletes:  # twice as quick as `min` with a key
        metres = hypot(athlete.x - x, athlete.y - y)
        if metres < least:
            best, least = athlete, metres
    return best


def opposite(athletes: list[Athlete], y: float) -> Athlete:
    """Whoever is nearest across the pitch."""
    best, least = athletes[0], laws.WIDTH
    for athlete in athletes:
        gap = abs(athlete.y - y)
        if gap < least:
            best, least = athlete, gap
    return best


def infield(y: float) -> int:
    """The direction, across the pitch, of the open side."""
    return 1 if y <= laws.MIDFIELD else -1


def from_touch(y: float) -> float:
    return min(y, laws.WIDTH - y)


def nearer_touchline(y: float) -> float:
    return 0.0 if y <= laws.MIDFIELD else laws.WIDTH


def reach_into_touch(x: float, y: float, length: float) -> float | None:
    """How far up the pitch a kick crosses the nearer touchline; None if it hasn't the length to get there."""
    across = from_touch(y)
    return x + sqrt(length**2 - across**2) if length >= across else None


def from_posts(x: float, y: float) -> float:
    return hypot(laws.LENGTH - x, laws.MIDFIELD - y)


def in_goal_range(x: float, y: float) -> bool:
    """Whether a penalty here may be kicked at goal."""
    return from_posts(x, y) <= laws.PENALTY_GOAL_RANGE


def mark(x: float, y: float) -> tuple[float, float]:
    """A scrum or a penalty is at least five metres from every line."""
    margin = laws.FIVE_METRES
    return clamp(x, margin, laws.LENGTH - margin), clamp(y, margin, laws.WIDTH - margin)
