"""Rate limits. They are counted in the database, so every process sees the same figure."""

import hashlib
from dataclasses import dataclass
from datetime import timedelta

from django.db import connection, transaction
from django.utils import timezone

from rugby.guards.models import Usage

# One statement, so that racing processes can't lose a count. SQLite and PostgreSQL both speak it.
_COUNT = """
    INSERT INTO guards_usage ("key", "count", expires_at) VALUES (%(key)s, 1, %(end)s)
    ON CONFLICT ("key") DO UPDATE SET
        "count" = CASE WHEN guards_usage.expires_at > %(now)s THEN guards_usage."count" + 1 ELSE 1 END,
        expires_at = CASE WHEN guards_usage.expires_at > %(now)s THEN guards_usage.expires_at ELSE %(end)s END
"""


@dataclass(frozen=True)
class RateLimit:
    """At most `times` in each `period`, which begins with a visitor's first attempt."""

    name: str
    times: int
    period: timedelta

    def allows(self, visitor: object) -> bool:
        """Count one attempt by this visitor (an address, a manager's id). Is it within the limit?"""
        now, adapt = timezone.now(), connection.ops.adapt_datetimefield_value
        key = self._key(visitor)
        # The row is held until it has been read. RETURNING would need SQLite 3.35, and Debian 11 has 3.34.
        with transaction.atomic(savepoint=False), connection.cursor() as cursor:
            cursor.execute(_COUNT, {"key": key, "now": adapt(now), "end": adapt(now + self.period)})
            return Usage.objects.filter(key=key, count__lte=self.times).exists()

    def time_left(self, visitor: object) -> timedelta:
        """Until the visitor's count starts again."""
        usage = Usage.objects.filter(key=self._key(visitor)).first()
        return max(usage.expires_at - timezone.now(), timedelta()) if usage else timedelta()

    def _key(self, visitor: object) -> str:
        return hashlib.sha256(f"{self.name}:{visitor}".encode(errors="replace")).hexdigest()


def forget_expired() -> int:
    return Usage.objects.filter(expires_at__lte=timezone.now()).delete()[0]
