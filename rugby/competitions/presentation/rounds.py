"""The names of pools, rounds and trophies."""

from string import ascii_uppercase

from rugby.competitions.formats.format import Format
from rugby.competitions.formats.knock_out import KnockOut
from rugby.competitions.formats.league import League
from rugby.competitions.formats.ties import Tie

_TROPHIES = {1: "Cup", 5: "Plate", 9: "Bowl"}  # by the place of their winner
_STAGES = {2: "final", 4: "semi-final", 8: "quarter-final"}  # by the number of places still open


def ordinal(number: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(0 if number % 100 in (11, 12, 13) else number % 10, "th")
    return f"{number}{ending}"


def pool_name(format: Format, pool: int) -> str:
    return "Table" if isinstance(format, League) else f"Pool {ascii_uppercase[pool]}"


def trophy(format: Format, place: int) -> str:
    """What the club that finishes there has won, if it has a name."""
    return "" if isinstance(format, KnockOut | League) else _TROPHIES.get(place, "")


def stage(tie: Tie) -> str:
    return _STAGES.get(tie.places_open, f"round of {tie.places_open}")


def round_name(format: Format, tie: Tie) -> str:
    """Such as "Pool A, round 2", "Cup semi-final", "Plate final" or "7th-place match"."""
    if tie.pool is not None:
        league = isinstance(format, League)
        return f"Round {tie.round}" if league else f"{pool_name(format, tie.pool)}, round {tie.round}"
    assert tie.for_place is not None
    if prize := trophy(format, tie.for_place):
        return f"{prize} {stage(tie)}"
    if tie.for_place == 1:
        return f"Play-off {stage(tie)}" if isinstance(format, League) else stage(tie).capitalize()
    return f"{ordinal(tie.for_place)}-place {'match' if tie.places_open == 2 else stage(tie)}"


def bracket_name(format: Format, first: int, last: int) -> str:
    """The name of the bracket that decides the places from `first` to `last`."""
    if first == 1 and not trophy(format, first):
        return "Play-off" if isinstance(format, League) else "Bracket"
    return trophy(format, first) or f"{ordinal(first)} to {ordinal(last)}"
