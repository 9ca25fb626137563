"""The names of pools, rounds and trophies."""

from string import ascii_uppercase

from rugby.competitions.formats.format import Format
from rugby.competitions.formats.knock_out import KnockOut
from rugby.competitions.formats.league import League
from rugby.competitions.formats.pairings import Tie

_TROPHIES = {1: "Cup", 5: "Plate", 9: "Bowl"}  # by the place of their winner
_STAGES = {2: "final", 4: "semi-final", 8: "quarter-final"}  # by the number of places still open


def ordinal(number: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(0 if number % 100 in (11, 12, 13) else number % 10, "th")
    return f"{number}{ending}"


def pool_name(plan: Format, pool: int) -> str:
    return "Table" if isinstance(plan, League) else f"Pool {ascii_uppercase[pool]}"


def trophy(plan: Format, place: int) -> str:
    """What the club that finishes there has won, if it has a name."""
    return "" if isinstance(plan, KnockOut | League) else _TROPHIES.get(place, "")


def stage(tie: Tie) -> str:
    return _STAGES.get(tie.places_open, f"round of {tie.places_open}")


def round_name(plan: Format, tie: Tie) -> str:
    """Such as "Pool A, round 2", "Cup semi-final", "Plate final" or "7th-place match"."""
    if tie.pool is not None:
        league = isinstance(plan, League)
        return f"Round {tie.round}" if league else f"{pool_name(plan, tie.pool)}, round {tie.round}"
    assert tie.for_place is not None
    if prize := trophy(plan, tie.for_place):
        return f"{prize} {stage(tie)}"
    if tie.for_place == 1:
        return f"Play-off {stage(tie)}" if isinstance(plan, League) else stage(tie).capitalize()
    return f"{ordinal(tie.for_place)}-place {'match' if tie.places_open == 2 else stage(tie)}"


def bracket_name(plan: Format, first: int, last: int) -> str:
    """The name of the bracket that decides the places from `first` to `last`."""
    if first == 1 and not trophy(plan, first):
        return "Play-off" if isinstance(plan, League) else "Bracket"
    return trophy(plan, first) or f"{ordinal(first)} to {ordinal(last)}"
