"""Starting a lesson, and which of them a manager has passed."""

from dataclasses import dataclass
from datetime import timedelta
from functools import cache

import msgspec
from django.utils import timezone

from rugby.accounts.models import Manager
from rugby.matches.models import Match, Occasion
from rugby.matches.play import from_position, starting
from rugby.practice.lessons.catalogue import LESSONS, Lesson
from rugby.practice.lessons.exercise import LessonExercise
from rugby.practice.models import PassedLesson
from rugby.practice.starting_positions import PLAYER, position_after

MATCHES_KEPT_FOR = timedelta(days=1)


@dataclass(frozen=True)
class Progress:
    passed: set[str]

    @property
    def lessons(self) -> list[Lesson]:
        return list(LESSONS.values())

    @property
    def next(self) -> Lesson | None:
        return next((lesson for lesson in self.lessons if lesson.slug not in self.passed), None)


def progress_of(manager_id: int | None) -> Progress:
    if manager_id is None:
        return Progress(set())
    return Progress(set(PassedLesson.objects.filter(manager=manager_id).values_list("lesson", flat=True)))


def start(manager: Manager, lesson: Lesson) -> Match:
    """Or go back to it, if it was left half done."""
    position, opening_seed = _position(lesson.slug)
    exercise = msgspec.json.encode(LessonExercise(lesson.slug, position.state.turn)).decode()
    if unfinished := Match.objects.live().filter(seats__manager=manager, exercise=exercise).first():
        return unfinished
    return from_position.start(
        position,
        manager,
        PLAYER,
        occasion=Occasion.LESSON,
        exercise=exercise,
        seed=starting.new_seed(),
        opening_seed=opening_seed,
    )


def forget_old_matches() -> None:
    """A pass is kept, but the match that earned it is of no further use."""
    old = Match.objects.played_live().filter(finished_at__lt=timezone.now() - MATCHES_KEPT_FOR)
    # One at a time, so that no live match waits long for the database.
    for match_id in list(old.filter(occasion=Occasion.LESSON).values_list("pk", flat=True)):
        Match.objects.filter(pk=match_id).delete()


@cache
def _position(slug: str) -> tuple[from_position.Position, str]:
    opening = LESSONS[slug].opening()
    return position_after(opening), opening.setup.seed
