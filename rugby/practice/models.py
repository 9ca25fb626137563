from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from rugby.matches.models import Match


class PassedLesson(models.Model):
    manager = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="passed_lessons", db_index=False
    )
    lesson = models.SlugField(db_index=False)
    passed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["manager", "lesson"], name="a_lesson_is_passed_once")]

    def __str__(self) -> str:
        return f"{self.manager} passed {self.lesson}"


class DailyChallenge(models.Model):
    """A day's challenge. Whoever stores it first settles it for everyone."""

    day = models.DateField(primary_key=True)
    packed_situation = models.BinaryField()  # a `Situation`
    # The solution: a match that a coach won. Every attempt copies its opening turns, its seed and its rival.
    coachs_match = models.OneToOneField(Match, models.PROTECT, related_name="+")
    from_reserve = models.BooleanField(default=False)  # a fallback: the worker had not chosen one in time

    def __str__(self) -> str:
        return f"Challenge of {self.day}"

    def get_absolute_url(self) -> str:
        return reverse("daily_of", args=[self.day])


class Outcome(models.TextChoices):
    WON = "won", "Won"
    DRAWN = "drawn", "Drew"
    LOST = "lost", "Lost"


class DailyAttempt(models.Model):
    """A manager's first attempt at a day's challenge. Any later one is a match with no row here."""

    manager = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="daily_attempts", db_index=False
    )
    challenge = models.ForeignKey(DailyChallenge, models.CASCADE, related_name="attempts")
    match = models.OneToOneField(Match, models.CASCADE, related_name="daily_attempt")
    # It was begun on the manager's own day, and not finished after the day was over everywhere.
    counts = models.BooleanField()
    # These are filled in when the match ends. One that ends with no result is lost.
    outcome = models.CharField(max_length=5, choices=Outcome, blank=True)
    margin = models.SmallIntegerField(default=0)  # the manager's points less the rival's
    reads = models.TextField(blank=True)  # a letter of `who_read_whom.Read` for each turn that both called

    class Meta:
        constraints = [models.UniqueConstraint(fields=["manager", "challenge"], name="one_attempt_a_day")]

    def __str__(self) -> str:
        return f"{self.manager} on {self.challenge_id}"
