"""A club's wage budget for a season."""

from rugby.series.world import numbers
from rugby.series.world.club import Club, Division


def for_rank(division: Division, rank: int) -> int:
    return (
        numbers.BUDGET
        + numbers.BUDGET_PER_RANK * (len(Division) * numbers.DIVISION_SIZE - rank)
        + numbers.BUDGET_FOR_THE_FIRST_DIVISION * (division is Division.FIRST)
    )


def cut(target: int, place: int) -> int:
    return numbers.CUT_PER_PLACE * max(place - target, 0)


def after_season(club: Club, place: int) -> int:
    """The club has its new division, rank and confidence, and still has its old budget and target.

    A board never gives more after a missed target, though what the club has earned comes on top.
    """
    trust = round(numbers.BUDGET_PER_CONFIDENCE * (club.board.confidence - numbers.FIRST_CONFIDENCE))
    funds = for_rank(club.division, club.rank) + trust
    if place <= club.target:
        return funds + numbers.BUDGET_FOR_THE_TARGET + club.income
    return max(min(funds, club.budget) - cut(club.target, place), numbers.LOWEST_BUDGET) + club.income
