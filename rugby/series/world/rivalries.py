"""When a manager's results against a club have made it a rival."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import takewhile

from msgspec import Struct

from rugby.series.world import numbers


class Encounter(Struct, frozen=True):
    margin: int  # for the manager's club
    in_the_cup: bool  # a quarter-final, semi-final or final
    final: bool


class Grounds(StrEnum):
    FINALS = "finals"
    LOSSES = "losses"  # in a row
    CUP_TIES = "cup-ties"
    CLOSE_MATCHES = "close-matches"  # in a row


class Rivalry(Struct, frozen=True):
    grounds: Grounds
    times: int


def rivalry(latest_first: Sequence[Encounter]) -> Rivalry | None:
    """Only the last few meetings count, so a rivalry fades."""
    recent = latest_first[: numbers.RIVALRY_MEETINGS]
    counts = {
        Grounds.FINALS: sum(each.final for each in recent),
        Grounds.LOSSES: len(list(takewhile(lambda each: each.margin < 0, latest_first))),
        Grounds.CUP_TIES: sum(each.in_the_cup for each in recent),
        Grounds.CLOSE_MATCHES: len(
            list(takewhile(lambda each: abs(each.margin) <= numbers.CLOSE_MARGIN, latest_first))
        ),
    }
    found = (Rivalry(why, times) for why, times in counts.items() if times >= numbers.RIVALRY_NEEDS[why])
    return next(found, None)
