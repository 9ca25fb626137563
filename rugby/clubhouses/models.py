"""The tables. Whatever a manager asks of a clubhouse is done under `membership.lock_clubhouse`."""

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from rugby.accounts.name_rules import validate_name
from rugby.clubhouses.limits import NAME_LENGTH
from rugby.competitions.models import Competition
from rugby.matches.models import Match
from rugby.matches.models.terms import unguessable

ID_LENGTH = 6
KEY_LENGTH = 12


def new_clubhouse_id() -> str:
    return unguessable(ID_LENGTH)


def new_key() -> str:
    return unguessable(KEY_LENGTH)


class Clubhouses(models.QuerySet["Clubhouse"]):
    def opened_by(self, link: str, manager_id: int | None) -> "Clubhouse | None":
        """Its present link opens a clubhouse for anyone. For a member, so does an old link or the bare id."""
        clubhouse = self.filter(pk=link[:ID_LENGTH]).first()
        if clubhouse and (constant_time_compare(link, clubhouse.link) or clubhouse.membership_of(manager_id)):
            return clubhouse
        return None


class Clubhouse(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_clubhouse_id, editable=False)
    key = models.CharField(max_length=KEY_LENGTH, default=new_key, editable=False)  # secret, and replaceable
    name = models.CharField(max_length=NAME_LENGTH, validators=[validate_name])
    created_at = models.DateTimeField(default=timezone.now)

    objects = Clubhouses.as_manager()

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        """This is also the invitation, so show it only to someone who may open the clubhouse."""
        return reverse("clubhouses:page", args=[self.link])

    @property
    def members_url(self) -> str:
        """An address that is safe to store, since it opens only for whoever is a member at the time."""
        return reverse("clubhouses:page", args=[self.pk])

    @property
    def link(self) -> str:
        return self.pk + self.key

    def membership_of(self, manager_id: int | None) -> "Membership | None":
        return self.memberships.filter(manager=manager_id).first() if manager_id else None


class Membership(models.Model):
    clubhouse = models.ForeignKey(Clubhouse, models.CASCADE, related_name="memberships", db_index=False)
    manager = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    joined_at = models.DateTimeField(default=timezone.now)
    owner_since = models.DateTimeField(null=True, blank=True)  # empty for an ordinary member

    class Meta:
        ordering = ["joined_at", "pk"]
        constraints = [models.UniqueConstraint(fields=["clubhouse", "manager"], name="a_member_joins_once")]

    def __str__(self) -> str:
        return f"Membership {self.pk}"

    def outranks(self, other: "Membership") -> bool:
        """An owner outranks members and later owners, so a new owner can't remove an earlier one."""
        if self.owner_since is None:
            return False
        return other.owner_since is None or self.owner_since < other.owner_since


class ClubhouseCompetition(models.Model):
    """A tournament or a league that was started in a clubhouse, and that only its members can enter."""

    competition = models.OneToOneField(Competition, models.CASCADE, primary_key=True, related_name="hosting")
    clubhouse = models.ForeignKey(Clubhouse, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return str(self.competition)


class ClubhouseMatch(models.Model):
    """A match outside any competition, between two managers who were both members when it began.

    The row outlives its clubhouse, because it is what keeps the match out of public lists.
    """

    match = models.ForeignKey(Match, models.CASCADE, related_name="clubhouse_matches")
    clubhouse = models.ForeignKey(Clubhouse, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        verbose_name_plural = "clubhouse matches"

    def __str__(self) -> str:
        return f"Match {self.match_id}"
