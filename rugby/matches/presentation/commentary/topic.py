"""Something that the commentary can say, and its several ways of saying it."""

from enum import Enum
from functools import lru_cache
from hashlib import blake2s


class Headline(Enum):
    """The events that get a banner over the pitch. Scripts and styles know them by `code`."""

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
    """Give a topic enough phrases that none is needed more than three times in a match.

    `placeholders.py` says what a phrase may put in braces.
    """

    def __init__(self, *phrases: str, headline: Headline | None = None) -> None:
        self.phrases = phrases
        self.headline = headline

    def phrase(self, match_id: str, times_before: int) -> str:
        """Every phrase is used before any is used again, in a new order each time round and each match."""
        round_, place = divmod(times_before, len(self.phrases))
        return self.phrases[_shuffled(len(self.phrases), match_id, round_)[place]]


@lru_cache(maxsize=4096)
def _shuffled(count: int, match_id: str, round_: int) -> list[int]:
    """It sorts by a hash, because `random` may give another order in another version of Python."""
    return sorted(range(count), key=lambda index: blake2s(f"{match_id} {round_} {index}".encode()).digest())
