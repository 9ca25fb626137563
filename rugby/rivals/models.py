from django.conf import settings
from django.db import models
from django.utils import timezone


class Reason(models.TextChoices):
    OFFENSIVE = "offensive", "It is offensive"
    IMPERSONATION = "impersonation", "It pretends to be someone else"
    PERSONAL = "personal", "It gives away personal details"


class NameReport(models.Model):
    """A request that an admin look at a manager's name. That manager is never told of it."""

    manager = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="reports_against")
    # A copy, so that changing the name afterwards hides nothing.
    name = models.CharField("reported name", max_length=150)
    reason = models.CharField(max_length=20, choices=Reason)
    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="reports_made"
    )
    created_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"Report {self.pk}"
