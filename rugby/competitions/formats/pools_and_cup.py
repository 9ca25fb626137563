"""Pools of four, and then brackets in which everyone plays on for a place."""

from rugby.competitions.formats.brackets import bracket, kept_apart, seeded_order
from rugby.competitions.formats.format import Format, Progress
from rugby.competitions.formats.pools import POOL_SIZE, deal_into_pools, pool_ties, round_robin
from rugby.competitions.formats.tables import across_pools
from rugby.competitions.formats.ties import PoolPlace, Qualifier, Source

# For each size of field, how many go on to the Cup. The rest make a bracket of their own.
CUP_SIZES = {4: 2, 8: 4, 12: 8, 16: 8, 24: 16, 32: 16}
FIELD_SIZES = tuple(CUP_SIZES)


def field_for(managers: int) -> int:
    """The smallest size of field that has room for this many managers."""
    return min(size for size in FIELD_SIZES if size >= managers)


class PoolsAndCup(Format):
    def __init__(self, size: int, seed: str) -> None:
        self.cup_size = CUP_SIZES[size]
        self.thirds_go_on = self.cup_size > size // 2
        self._brackets = range(self.cup_size), range(self.cup_size, size)  # the ranks that each holds
        pools = deal_into_pools(size)
        ties = [tie for at, pool in enumerate(pools) for tie in pool_ties(at, round_robin(pool))]
        for ranks, pool_place in zip(self._brackets, (1, 3), strict=True):
            sides = _by_rank(ranks) if self.thirds_go_on else _crossed(len(pools), pool_place)
            ties += bracket(sides, POOL_SIZE, ranks.start + 1, losers_play_on=True)
        super().__init__(size, seed, pools, ties)

    def best_thirds(self, progress: Progress) -> list[int]:
        """The third-placed clubs that go on to the Cup, as the tables stand."""
        thirds = across_pools([rows[2] for rows in progress.tables], self.seed)
        return [row.club for row in thirds[: self.cup_size - 2 * len(self.pools)]]

    def _rank_pools(self, known: dict[Source, int], progress: Progress) -> None:
        super()._rank_pools(known, progress)
        if self.thirds_go_on and all(PoolPlace(pool, 1) in known for pool in range(len(self.pools))):
            same_place = zip(*progress.tables, strict=True)
            ranked = [row.club for rows in same_place for row in across_pools(rows, self.seed)]
            pool_of = {club: pool for pool, clubs in enumerate(self.pools) for club in clubs}
            for ranks in self._brackets:
                clubs = kept_apart([ranked[rank] for rank in ranks], pool_of)
                known.update(zip(map(Qualifier, ranks), clubs, strict=True))


def _by_rank(ranks: range) -> list[Source]:
    return [Qualifier(ranks[seed]) for seed in seeded_order(len(ranks))]


def _crossed(pools: int, place: int) -> list[Source]:
    """Pair Pool A's first with Pool B's second, and so on, so that a slow pool delays only one other."""
    return [
        side
        for pool in seeded_order(pools)
        for side in (PoolPlace(pool, place), PoolPlace((pool ^ 1) % pools, place + 1))
    ]
