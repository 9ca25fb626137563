"""Each person's tasks have a queue of their own, and the worker shares its time between the queues.

Give a task its queue with `task.using(queue_name=...)`. Work that nobody waits for needs none.
"""

import time
from collections import defaultdict, deque

from django_tasks import DEFAULT_TASK_QUEUE_NAME

_REMEMBERED_SECONDS = 60


def manager_queue(manager_id: int | None) -> str:
    return f"manager {manager_id}" if manager_id else DEFAULT_TASK_QUEUE_NAME


def address_queue(address_digest: str) -> str:
    """For a visitor who isn't signed in. A queue's name can have 32 characters."""
    return f"address {address_digest[:16]}"


class RecentUse:
    """How much of a worker's last minute each queue has had."""

    def __init__(self) -> None:
        self._tasks: deque[tuple[float, str, float]] = deque()  # when each ended, its queue, how long it took

    def add(self, queue_name: str, seconds: float) -> None:
        self._tasks.append((time.monotonic(), queue_name, seconds))

    def seconds_by_queue(self) -> dict[str, float]:
        while self._tasks and self._tasks[0][0] < time.monotonic() - _REMEMBERED_SECONDS:
            self._tasks.popleft()
        totals: dict[str, float] = defaultdict(float)
        for _, queue_name, seconds in self._tasks:
            totals[queue_name] += seconds
        return totals
