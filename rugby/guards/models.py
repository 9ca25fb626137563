from django.conf import settings
from django.db import models


class Usage(models.Model):
    """How much of a rate limit one visitor has used in the current period."""

    key = models.CharField(primary_key=True, max_length=64)
    count = models.PositiveIntegerField()
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.count} until {self.expires_at}"


class SentForm(models.Model):
    """A form that is being handled, or was a moment ago. See `rugby.guards.duplicate_forms`."""

    digest = models.CharField(primary_key=True, max_length=64)
    # Digests of the sender's cookies, as they came and as the answer leaves them.
    browser = models.CharField(max_length=64)
    browser_afterwards = models.CharField(max_length=64, default="")
    answer = models.BinaryField(default=b"")
    answered_at = models.DateTimeField(null=True)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"A form kept until {self.expires_at}"


class ManagerAddress(models.Model):
    """The address that a manager last started something from, so that its matches can be counted together."""

    manager = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="address"
    )
    digest = models.CharField(max_length=64, db_index=True)  # keyed, so the address can't be read from it

    def __str__(self) -> str:
        return f"The address of manager {self.pk}"
