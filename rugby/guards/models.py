from django.db import models


class Usage(models.Model):
    """How much of a rate limit one visitor has used in the current period."""

    key = models.CharField(primary_key=True, max_length=64)
    count = models.PositiveIntegerField()
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.count} until {self.expires_at}"


class SentForm(models.Model):
    """A form that is being answered, or was a moment ago. See `rugby.guards.duplicate_forms`."""

    digest = models.CharField(primary_key=True, max_length=64)
    # Digests of the sender's cookies, as they came and as the answer leaves them.
    browser = models.CharField(max_length=64)
    browser_afterwards = models.CharField(max_length=64, default="")
    answer = models.BinaryField(default=b"")
    answered_at = models.DateTimeField(null=True)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"A form kept until {self.expires_at}"
