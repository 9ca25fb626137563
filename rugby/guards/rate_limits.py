"""Rate limits. Each is a token bucket, kept in memory or, for a `RateLimit`, in the database."""

import hashlib
import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from cachetools import LRUCache
from django.db import transaction
from django.utils import timezone

from rugby.guards.models import Usage


@dataclass(slots=True)
class TokenBucket:
    """Holds `size` tokens, and gets `refill` of them back every `seconds`, counted from the first one taken.

    On its own it suits what is counted at every message or request, where a query would cost too much.
    """

    size: int
    seconds: float
    refill: int = 1
    used: int = 0
    refill_at: float = 0.0
    clock: Callable[[], float] = time.monotonic

    def spend(self) -> bool:
        """Take one token, if there is one."""
        if allowed := not self.seconds_to_wait():
            self.used += 1
        return allowed

    def charge(self, tokens: int) -> None:
        """Take tokens even if that leaves the bucket in debt. A negative number gives them back."""
        self._catch_up()
        self.used = max(self.used + tokens, 0)

    def seconds_to_wait(self) -> float:
        """Until there is a token. It is 0 if there is one now."""
        now = self._catch_up()
        if self.used < self.size:
            return 0
        return self.refill_at - now + (self.used - self.size) // self.refill * self.seconds

    def _catch_up(self) -> float:
        """Add the refills that are due, and return the time."""
        now = self.clock()
        refills = max(math.floor((now - self.refill_at) / self.seconds) + 1, 0)
        self.used = max(self.used - refills * self.refill, 0)
        self.refill_at = self.refill_at + refills * self.seconds if self.used else now + self.seconds
        return now


class BucketsByAddress(LRUCache[str, TokenBucket]):
    """A bucket for each address that this process has heard from lately. Use it only on the event loop."""

    def __init__(self, burst: int, per_second: float) -> None:
        super().__init__(maxsize=10_000)
        self._burst, self._seconds = burst, 1 / per_second

    def __missing__(self, address: str) -> TokenBucket:
        self[address] = bucket = TokenBucket(self._burst, self._seconds)
        return bucket


@dataclass(frozen=True)
class RateLimit:
    """At most `times` in each `period`, counted in the database so that all processes share the count."""

    name: str
    times: int
    period: timedelta

    @transaction.atomic(savepoint=False)
    def allows(self, visitor: object) -> bool:
        """Count one attempt by this visitor (an address, a manager's id). Is it within the limit?"""
        unused = {"count": 0, "expires_at": timezone.now() + self.period}
        usage, _ = Usage.objects.select_for_update().get_or_create(unused, key=self._key(visitor))
        bucket = self._bucket(usage)
        if allowed := bucket.spend():
            usage.count, usage.expires_at = bucket.used, datetime.fromtimestamp(bucket.refill_at, UTC)
            usage.save()
        return allowed

    def seconds_to_wait(self, visitor: object) -> float:
        usage = Usage.objects.filter(key=self._key(visitor)).first()
        return self._bucket(usage).seconds_to_wait() if usage else 0

    def _bucket(self, usage: Usage) -> TokenBucket:
        seconds, refill_at = self.period.total_seconds(), usage.expires_at.timestamp()
        return TokenBucket(self.times, seconds, self.times, usage.count, refill_at, time.time)

    def _key(self, visitor: object) -> str:
        return hashlib.sha256(f"{self.name}:{visitor}".encode(errors="replace")).hexdigest()


def forget_expired() -> int:
    return Usage.objects.filter(expires_at__lte=timezone.now()).delete()[0]
