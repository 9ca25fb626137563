"""Knock-out rounds."""

from collections.abc import Mapping, Sequence

from rugby.competitions.formats.ties import LoserOf, Source, Tie, WinnerOf


def seeded_order(size: int) -> list[int]:
    """Seeds from the top of a bracket to its foot, so that the best meet last. `size` is a power of two."""
    if size == 1:
        return [0]
    return [seed for top in seeded_order(size // 2) for seed in (top, size - 1 - top)]


def bracket(sides: Sequence[Source | None], round: int, for_place: int, *, losers_play_on: bool) -> list[Tie]:
    """Neighbours in `sides` meet, and so on to a final. A side whose neighbour is None has a bye."""
    if len(sides) == 1:
        return []
    ties: list[Tie] = []
    through: list[Source | None] = []
    for number, (home, away) in enumerate(zip(sides[::2], sides[1::2], strict=True), start=1):
        if home is None or away is None:
            through.append(away if home is None else home)
        else:
            key = f"for{for_place}of{len(sides)}-{number}"
            ties.append(Tie(key, round, home, away, for_place=for_place, places_open=len(sides)))
            through.append(WinnerOf(key))
    later = bracket(through, round + 1, for_place, losers_play_on=losers_play_on)
    if losers_play_on:
        beaten = [LoserOf(tie.key) for tie in ties]
        later += bracket(beaten, round + 1, for_place + len(through), losers_play_on=True)
    return ties + later


def kept_apart(ranked: Sequence[int], pool_of: Mapping[int, int]) -> list[int]:
    """Reorder the lower half of a ranking, as little as possible, so that no club meets one from its pool.

    In the first round the first of the ranking meets the last, the second meets the last but one, and so on.
    """

    def rivals(seeds: Sequence[int], left: list[int]) -> list[int] | None:
        if not seeds:
            return []
        for rival in left:
            if pool_of[rival] != pool_of[seeds[0]]:
                rest = rivals(seeds[1:], [club for club in left if club != rival])
                if rest is not None:
                    return [rival, *rest]
        return None

    upper, lower = ranked[: len(ranked) // 2], ranked[len(ranked) // 2 :]
    found = rivals(upper, list(reversed(lower)))
    assert found is not None, "no pool ever supplies more than half of a bracket"
    return [*upper, *reversed(found)]
