from django.conf import settings
from django.db import models
from django.utils import timezone

from rugby.competitions.models.competition import Competition


class Latecomer(models.Model):
    """A manager who has asked for one of the computer's places in a competition that has started."""

    competition = models.ForeignKey(Competition, models.CASCADE, related_name="latecomers", db_index=False)
    manager = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="late_entries")
    asked_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["competition", "manager"], name="a_latecomer_asks_once")
        ]

    def __str__(self) -> str:
        return str(self.manager)
