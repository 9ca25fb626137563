"""Everyone meets home and away, with a play-off for the top four if it is wanted."""

from collections.abc import Mapping

from rugby.competitions.formats.brackets import bracket, seeded_order
from rugby.competitions.formats.format import Format, Progress
from rugby.competitions.formats.pools import pool_ties, round_robin
from rugby.competitions.formats.ties import PoolPlace, Source

PLAY_OFF_SIZE = 4


class League(Format):
    def __init__(self, size: int, seed: str, *, play_off: bool = False) -> None:
        """A league that is too small for a play-off goes without."""
        clubs = range(size)
        first_half = round_robin(clubs)
        rounds = first_half + [[(away, home) for home, away in pairs] for pairs in first_half]
        ties = pool_ties(0, rounds)
        if play_off and size >= PLAY_OFF_SIZE:
            top = [PoolPlace(0, rank + 1) for rank in seeded_order(PLAY_OFF_SIZE)]
            ties += bracket(top, len(rounds) + 1, for_place=1, losers_play_on=True)
        super().__init__(size, seed, [clubs], ties)

    def _places(self, progress: Progress, known: Mapping[Source, int]) -> list[int]:
        by_play_off = super()._places(progress, known)
        return by_play_off + [row.club for row in progress.tables[0][len(by_play_off) :]]
