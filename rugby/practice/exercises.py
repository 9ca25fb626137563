"""The two kinds of exercise, as they are stored in `Match.exercise`."""

from functools import lru_cache

import msgspec

from rugby.matches.models import Match
from rugby.practice.daily.exercise import DailyExercise
from rugby.practice.lessons.exercise import LessonExercise

_DECODER = msgspec.json.Decoder(LessonExercise | DailyExercise)


@lru_cache(maxsize=64)
def decode(stored: str) -> LessonExercise | DailyExercise:
    exercise: LessonExercise | DailyExercise = _DECODER.decode(stored)
    return exercise


def note_result(match: Match) -> None:
    """This runs in the transaction that ends the match."""
    decode(match.exercise).note_result(match)
