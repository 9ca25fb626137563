from datetime import timedelta
from typing import Self

from django.db import models
from django.utils import timezone

HEARTBEAT = timedelta(seconds=3)
PRESUMED_DEAD = 5 * HEARTBEAT


class WorkerQuerySet(models.QuerySet["Worker"]):
    def alive(self) -> Self:
        return self.filter(seen_at__gte=timezone.now() - PRESUMED_DEAD)

    def dead(self) -> Self:
        return self.filter(seen_at__lt=timezone.now() - PRESUMED_DEAD)


class Worker(models.Model):
    """A worker process. It renews its row at every heartbeat and deletes it as it stops, unless killed."""

    id = models.CharField(primary_key=True, max_length=32)
    host = models.CharField(max_length=255)
    pid = models.PositiveIntegerField("process id")
    seen_at = models.DateTimeField()

    objects = WorkerQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Worker {self.pid} on {self.host}"
