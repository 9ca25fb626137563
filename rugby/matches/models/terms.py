"""What the managers agree before a match."""

import secrets
from dataclasses import dataclass

from django.db import models

from rugby.engine.rules.edition import Length

LENGTH_CHOICES = [(length.value, length.capitalize()) for length in Length]

# No vowels, so that an address never spells a word.
_ALPHABET = "23456789bcdfghjkmnpqrstvwxz"


def unguessable(length: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


class Pace(models.IntegerChoices):
    """Seconds for each call."""

    FAST = 15, "15 seconds a call"
    STANDARD = 30, "30 seconds a call"
    RELAXED = 120, "2 minutes a call"


@dataclass(frozen=True)
class Terms:
    pace: int | None = Pace.STANDARD  # None against the computer, where there is no countdown
    rated: bool = False
    knock_out: bool = False
    # For a competition, which needs a result. Otherwise a match has none unless each manager made a call.
    no_show_loses: bool = False
    length: Length = Length.FULL
