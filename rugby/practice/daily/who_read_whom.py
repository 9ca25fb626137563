"""Who read whom, turn by turn. It names no call, so it can be shown to someone who has yet to play."""

from collections.abc import Iterable
from enum import StrEnum

from rugby.engine.matchups import Matchup, matchup
from rugby.engine.state import Exchange
from rugby.engine.team import Side


class Read(StrEnum):
    """The letters are stored."""

    OWN = "y"
    NEITHER = "n"
    THEIRS = "t"


_SQUARES = {Read.OWN: "🟩", Read.NEITHER: "⬜", Read.THEIRS: "🟥"}


def read_in(exchange: Exchange, side: Side) -> Read:
    result = matchup(exchange.call, exchange.reply)
    if result is Matchup.EVEN:
        return Read.NEITHER
    return Read.OWN if (result is Matchup.THROUGH) == (exchange.attacking is side) else Read.THEIRS


def squares(reads: Iterable[str]) -> str:
    return "".join(_SQUARES[Read(letter)] for letter in reads)
