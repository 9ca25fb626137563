from datetime import datetime, timedelta
from typing import Self

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from rugby.matches.models.match import Match
from rugby.matches.models.terms import Pace, Terms, unguessable

LIFETIME = timedelta(days=1)


def new_invitation() -> str:
    return unguessable(20)


def a_day_from_now() -> datetime:
    return timezone.now() + LIFETIME


class ChallengeQuerySet(models.QuerySet["Challenge"]):
    def open(self) -> Self:
        return self.filter(match=None, cancelled=False, expires_at__gt=timezone.now())

    def listed(self) -> Self:
        """Those that the lobby shows."""
        return (
            self.open().filter(public=True, challenger__is_active=True).select_related("challenger", "club")
        )

    def dead(self) -> Self:
        """Past their day, whatever became of them. Deleting one harms no match."""
        return self.filter(expires_at__lte=timezone.now())


class Challenge(models.Model):
    """An offer of a match. Its id is the invitation: whoever has the address may accept."""

    id = models.CharField(primary_key=True, max_length=20, default=new_invitation, editable=False)
    challenger = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="challenges")
    club = models.ForeignKey("clubs.Club", models.CASCADE, related_name="challenges")
    pace = models.PositiveSmallIntegerField(choices=Pace, default=Pace.STANDARD)
    rated = models.BooleanField(default=False)
    knock_out = models.BooleanField(default=False)
    public = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(default=a_day_from_now, db_index=True)
    cancelled = models.BooleanField(default=False)
    match = models.OneToOneField(Match, models.CASCADE, null=True, blank=True, related_name="challenge")

    objects = ChallengeQuerySet.as_manager()

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return f"Challenge by {self.challenger}"

    def get_absolute_url(self) -> str:
        return reverse("challenge", args=[self.pk])

    @property
    def terms(self) -> Terms:
        return Terms(self.pace, self.rated, self.knock_out)

    @property
    def is_open(self) -> bool:
        return self.match_id is None and not self.cancelled and self.expires_at > timezone.now()
