"""What a match asks about the lesson or the daily challenge that it is part of."""

from rugby.matches.play.exercise import Exercise
from rugby.practice import exercises
from rugby.visibility import sealed_matches


def exercise(stored: str) -> Exercise:
    return exercises.decode(stored)


def may_open(match_id: str, viewer_id: int | None) -> bool:
    return sealed_matches.may_open(match_id, viewer_id)
