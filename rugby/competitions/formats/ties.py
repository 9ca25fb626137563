"""A tie is one match of a format. Its sides may depend on earlier results."""

from msgspec import Struct


class PoolPlace(Struct, frozen=True):
    pool: int  # from 0
    place: int  # from 1


class Qualifier(Struct, frozen=True):
    """A place in a bracket that is filled by comparing pools, so not until all of them have ended."""

    rank: int  # from 0, in the whole field


class WinnerOf(Struct, frozen=True):
    tie: str


class LoserOf(Struct, frozen=True):
    tie: str


# Where a side comes from. A plain number is the club itself.
Source = int | PoolPlace | Qualifier | WinnerOf | LoserOf


class Tie(Struct, frozen=True):
    key: str  # stored with a fixture, so never renamed
    round: int  # from 1, and on through the knock-out
    home: Source
    away: Source
    pool: int | None = None  # a league is one pool
    # In the knock-out: the best place still open to its winner, and how many places are open from there.
    for_place: int | None = None
    places_open: int = 0  # 2 in a final, 4 in a semi-final

    @property
    def knock_out(self) -> bool:
        return self.pool is None

    @property
    def is_final(self) -> bool:
        """Whether this is the match for the title."""
        return (self.for_place, self.places_open) == (1, 2)
