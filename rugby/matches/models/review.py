"""A finished match's review, and the advice that was asked for while it was played."""

from django.db import models
from django.utils import timezone

from rugby.coaching.review.review import Review
from rugby.matches.models.match import SIDE_CHOICES, Match
from rugby.matches.models.packing import REVIEW


class MatchReview(models.Model):
    """The row is made when the review is first asked for, and the worker fills it in."""

    class Status(models.TextChoices):
        QUEUED = "queued"
        READY = "ready"
        IMPOSSIBLE = "impossible", "The match doesn't replay"

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="review")
    status = models.CharField(max_length=10, choices=Status, default=Status.QUEUED)
    queued_at = models.DateTimeField(default=timezone.now)
    packed_review = models.BinaryField(default=b"")
    # Copied from the review, for profiles. Empty for a manager who made too few calls to judge by.
    home_accuracy = models.FloatField(null=True, blank=True)
    away_accuracy = models.FloatField(null=True, blank=True)

    class Meta:
        verbose_name = "review"

    def __str__(self) -> str:
        return f"Review of match {self.pk}"

    @property
    def review(self) -> Review | None:
        return REVIEW.unpack(self.packed_review, Review) if self.status == self.Status.READY else None


class Advice(models.Model):
    """A manager asked the coach about this turn."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="advice", db_index=False)
    side = models.PositiveSmallIntegerField(choices=SIDE_CHOICES)
    turn = models.PositiveIntegerField()

    class Meta:
        ordering = ["turn"]
        verbose_name_plural = "advice"
        constraints = [models.UniqueConstraint(fields=["match", "side", "turn"], name="advice_counts_once")]

    def __str__(self) -> str:
        return f"Advice on turn {self.turn}"
