from django.conf import settings
from django.db import models

from rugby.competitions.models.competition import Competition


class Dismissal(models.Model):
    """Why a manager has no place, for the competition's page to tell them. It goes if they enter again."""

    class Reason(models.TextChoices):
        REMOVED = "removed"
        REPLACED = "replaced"
        DECLINED = "declined"  # as a latecomer

    competition = models.ForeignKey(Competition, models.CASCADE, related_name="dismissals", db_index=False)
    manager = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="dismissals")
    reason = models.CharField(max_length=10, choices=Reason)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["competition", "manager"], name="one_dismissal_each")]

    def __str__(self) -> str:
        return f"{self.manager}: {self.reason}"
