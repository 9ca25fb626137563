"""The home page's one Continue. Each kind of competition says what a manager could do next."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import IntEnum

from django.dispatch import Signal

from rugby.accounts.models import Manager

# Argument: `manager`. A receiver returns a `NextUp`, or None. It runs for every visit to the home page.
asked = Signal()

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


def most_urgent(manager: Manager) -> NextUp | None:
    answers: list[object] = [answer for _, answer in asked.send(None, manager=manager)]
    return first_of(answer for answer in answers if isinstance(answer, NextUp))


def first_of(answers: Iterable[NextUp]) -> NextUp | None:
    """Of two that are equally urgent, the one that is due sooner."""
    return min(answers, key=lambda answer: (-answer.urgency, answer.at or _NEVER), default=None)
