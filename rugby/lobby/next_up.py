"""Chooses where the home page's Continue button leads."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import IntEnum

_NEVER = datetime.max.replace(tzinfo=UTC)


class Urgency(IntEnum):
    WHENEVER = 0  # nobody is waiting
    SOON = 1  # it has a time, or others are gathering
    NOW = 2  # people are waiting


@dataclass(frozen=True)
class NextUp:
    title: str  # "Friday Sevens"
    words: str  # "Cup semi-final v Forge"
    url: str
    urgency: Urgency
    at: datetime | None = None  # shown after the words, in the reader's time zone


def most_urgent(answers: Iterable[NextUp | None]) -> NextUp | None:
    """Of two that are equally urgent, the one that is due sooner."""
    return min(filter(None, answers), key=lambda answer: (-answer.urgency, answer.at or _NEVER), default=None)
