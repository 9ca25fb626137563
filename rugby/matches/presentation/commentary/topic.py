"""Something that the commentary can say, and its several ways of saying it."""

from enum import Enum
from functools import lru_cache
from hashlib import blake2s


class Headline(Enum):
    """The moments that are splashed across the pitch. Scripts and styles know them by `code`."""

    TRY = "Try!"
    GOAL = "Three points"
    LINE_BREAK = "Line break"
    INTERCEPTED = "Intercepted"
    TURNOVER = "Turnover"
    HELD_UP = "Held up"
    PENALTY = "Penalty"
    YELLOW_CARD = "Yellow card"
    RED_CARD = "Red card"
    HALF_TIME = "Half-time"
    SUDDEN_DEATH = "Sudden death"

    @property
    def code(self) -> str:
        return self.name.lower()


class Topic:
    """Its phrases are dealt like cards, so it needs a third as many as the times it can come up in a match.

    `wording.py` says what a phrase may put in braces.
    """

    def __init__(self, *phrases: str, headline: Headline | None = None) -> None:
        self.phrases = phrases
        self.headline = headline

    def phrase(self, match_id: str, times_before: int) -> str:
        """Every phrase is used before any is used again, in a new order each time round and each match."""
        round_, place = divmod(times_before, len(self.phrases))
        return self.phrases[_shuffled(len(self.phrases), match_id, round_)[place]]


@lru_cache(maxsize=4096)
def _shuffled(cards: int, match_id: str, round_: int) -> list[int]:
    """By a hash, which unlike `random` is the same in every version of Python."""
    return sorted(range(cards), key=lambda card: blake2s(f"{match_id} {round_} {card}".encode()).digest())
