"""Saying no, with a reason that a person can read and a code that a page can act on."""

from enum import StrEnum


class Why(StrEnum):
    MALFORMED = "malformed"
    ILLEGAL = "illegal"
    STALE = "stale"
    REPEATED = "repeated"
    SPECTATOR = "spectator"
    OVER = "over"
    NOT_ALLOWED = "not-allowed"
    TOO_FAST = "too-fast"
    UNAVAILABLE = "unavailable"
    FULL = "full"


class RefusedError(Exception):
    """Nothing has changed. The message is written for whoever asked."""

    def __init__(self, message: str, why: Why = Why.NOT_ALLOWED) -> None:
        super().__init__(message)
        self.why = why
