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


class Occasion(models.TextChoices):
    """What a match is played for. A competition's match always ends in a result, whoever turns up."""

    FRIENDLY = "", "no competition"  # rated or not
    LESSON = "lesson"
    DAILY = "daily", "daily challenge"
    TOURNAMENT = "tournament"
    LEAGUE = "league"
    SERIES = "series", "World Series"
    EXHIBITION = "exhibition"  # between two computers, for as long as it is watched
    GAME_PLAN = "game-plan", "against a game plan"  # by its manager's link, while they are away
    ONE_DEVICE = "one-device", "two on one device"

    @property
    def is_competition(self) -> bool:
        return self in (Occasion.TOURNAMENT, Occasion.LEAGUE, Occasion.SERIES)

    @property
    def is_exercise(self) -> bool:
        return self in EXERCISES

    @property
    def counts_in_careers(self) -> bool:
        return self not in OUTSIDE_CAREERS

    @property
    def has_assistants(self) -> bool:
        """Advice, Play on and Simulate the rest are for where no other manager could lose by them."""
        return self in (Occasion.FRIENDLY, Occasion.SERIES)


# A manager starts these at will, and may have only so many going.
FRIENDLIES = (Occasion.FRIENDLY, Occasion.GAME_PLAN, Occasion.ONE_DEVICE)
# These start from a set position, against a rival of known behaviour. See `play/exercise.py`.
EXERCISES = (Occasion.LESSON, Occasion.DAILY)
# These count in no career and in no manager's record. On one device, anyone may have played either side.
OUTSIDE_CAREERS = (Occasion.ONE_DEVICE,)


@dataclass(frozen=True)
class Terms:
    pace: int | None = Pace.STANDARD  # None against the computer, where there is no countdown
    rated: bool = False
    knock_out: bool = False
    length: Length = Length.FULL
    occasion: Occasion = Occasion.FRIENDLY
    from_lobby: bool = False  # a listed challenge or a quick match, which anyone may watch
