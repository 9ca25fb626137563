import msgspec
from django.conf import settings
from django.db import models
from django.urls import reverse

from rugby.coaching.game_plan import GamePlan
from rugby.engine.rules.edition import Length
from rugby.matches.models.challenge import new_invitation
from rugby.matches.models.terms import LENGTH_CHOICES


class SavedPlan(models.Model):
    """A manager's club and game plan, which whoever has the link may play against at any time."""

    manager = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="saved_plan")
    # Not the primary key, so that the admin's addresses don't give it away and its manager can change it.
    link = models.CharField(max_length=20, unique=True, default=new_invitation, editable=False)
    club = models.ForeignKey("clubs.Club", models.SET_NULL, null=True, related_name="saved_plans")
    length = models.CharField(max_length=5, choices=LENGTH_CHOICES, default=Length.FULL.value)
    stored_plan = models.JSONField(default=dict, editable=False)  # secret, like a call

    def __str__(self) -> str:
        return f"Game plan of {self.manager}"

    @property
    def url(self) -> str:
        """It isn't called `get_absolute_url`, because the admin would then give the link to all staff."""
        return reverse("game_plans:link", args=[self.link])

    @property
    def plan(self) -> GamePlan:
        return msgspec.convert(self.stored_plan, GamePlan)

    @plan.setter
    def plan(self, plan: GamePlan) -> None:
        self.stored_plan = msgspec.to_builtins(plan)
