from datetime import datetime, timedelta
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models.functions import Cast, Concat
from django.urls import reverse
from django.utils import timezone

from rugby.engine.rules.edition import Length
from rugby.matches import limits
from rugby.matches.models.match import Match
from rugby.matches.models.server import Attendance
from rugby.matches.models.terms import LENGTH_CHOICES, Pace, Terms, unguessable

LIFETIME = timedelta(days=1)
DIRECT_LIFETIME = timedelta(days=7)
# Every page of a signed-in manager keeps a socket in this room, followed by the manager's id.
OFFERS_ROOM = "offers-"
_TIME_TO_CONNECT = timedelta(seconds=5)


def new_invitation() -> str:
    return unguessable(20)


def a_day_from_now() -> datetime:
    return timezone.now() + LIFETIME


class ChallengeQuerySet(models.QuerySet["Challenge"]):
    def open(self) -> Self:
        return self.filter(match=None, cancelled=False, expires_at__gt=timezone.now())

    def listed(self) -> Self:
        """Those that the lobby shows."""
        seen_lately = self.open().filter(seen_at__gt=timezone.now() - limits.LISTED_WHILE_AWAY)
        return seen_lately.filter(public=True, challenger__is_active=True).select_related(
            "challenger", "club"
        )

    def for_viewer(self, manager_id: int | None) -> Self:
        """Without the direct challenges between other managers."""
        return self.filter(
            models.Q(invited=None) | models.Q(invited=manager_id) | models.Q(challenger=manager_id)
        )

    def with_presence(self) -> Self:
        """Adds `maker_here`: whether the challenger has any page of the site open."""
        room = Concat(models.Value(OFFERS_ROOM), Cast(models.OuterRef("challenger_id"), models.CharField()))
        just_made = models.Q(created_at__gt=timezone.now() - _TIME_TO_CONNECT)
        return self.annotate(maker_here=just_made | models.Exists(Attendance.objects.filter(room=room)))

    def dead(self) -> Self:
        """Those that have expired, accepted or not. Deleting one doesn't affect its match."""
        return self.filter(expires_at__lte=timezone.now())


class Challenge(models.Model):
    """An offer of a match. Its id is the invitation: whoever has the address may accept.

    A direct challenge is the exception. It names the manager who is `invited`, and nobody else can open it.
    """

    id = models.CharField(primary_key=True, max_length=20, default=new_invitation, editable=False)
    challenger = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="challenges")
    invited = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="invitations"
    )
    club = models.ForeignKey("clubs.Club", models.CASCADE, related_name="challenges")
    pace = models.PositiveSmallIntegerField(choices=Pace, default=Pace.STANDARD)
    rated = models.BooleanField(default=False)
    knock_out = models.BooleanField(default=False)
    length = models.CharField(max_length=5, choices=LENGTH_CHOICES, default=Length.FULL.value)
    public = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(default=a_day_from_now, db_index=True)
    seen_at = models.DateTimeField(default=timezone.now)  # when its maker last had a page open, to the minute
    cancelled = models.BooleanField(default=False)
    declined = models.BooleanField(default=False, db_default=False)  # which cancels it too
    match = models.OneToOneField(Match, models.CASCADE, null=True, blank=True, related_name="challenge")

    maker_here: bool  # only from `with_presence`

    objects = ChallengeQuerySet.as_manager()

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return f"Challenge by {self.challenger}"

    def get_absolute_url(self) -> str:
        return reverse("challenge", args=[self.pk])

    @property
    def terms(self) -> Terms:
        return Terms(self.pace, self.rated, self.knock_out, Length(self.length), from_lobby=self.public)

    @property
    def is_open(self) -> bool:
        return self.match_id is None and not self.cancelled and self.expires_at > timezone.now()
