"""Putting clubs into pools, and a pool's matches into rounds."""

from collections.abc import Sequence

from rugby.competitions.formats.ties import Tie

POOL_SIZE = 4


def deal_into_pools(size: int) -> list[list[int]]:
    """Deal the seeds back and forth, so that each pool has a club from each quarter of the seeding."""
    count = size // POOL_SIZE
    return [
        [deal * count + (count - 1 - pool if deal % 2 else pool) for deal in range(POOL_SIZE)]
        for pool in range(count)
    ]


def round_robin(clubs: Sequence[int]) -> list[list[tuple[int, int]]]:
    """Rounds in which everyone meets once, mostly home and away by turns. The top two seeds meet last.

    It is the circle method: one club stays put while the rest move round. With an odd number, the fixed
    place is empty, and whoever would meet it has a bye.
    """
    fixed, circle = (None, list(clubs)) if len(clubs) % 2 else (clubs[0], list(clubs[1:]))
    rounds = []
    for turn in reversed(range(len(circle))):
        pairs = [] if fixed is None else [(fixed, circle[turn]) if turn % 2 else (circle[turn], fixed)]
        for step in range(1, len(circle) // 2 + 1):
            ahead, behind = circle[(turn + step) % len(circle)], circle[turn - step]
            pairs.append((ahead, behind) if step % 2 else (behind, ahead))
        rounds.append(pairs)
    return rounds


def pool_ties(pool: int, rounds: list[list[tuple[int, int]]]) -> list[Tie]:
    return [
        Tie(f"{home}v{away}", number, home, away, pool)
        for number, pairs in enumerate(rounds, start=1)
        for home, away in pairs
    ]
