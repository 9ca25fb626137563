"""The life of a stored task: it is claimed, run, tried again after a failure or a kill, and at last deleted.

django-tasks-db stores the tasks. Its own worker tries nothing twice, leaves a killed task marked as running,
stops at a database outage and takes SQLite's write lock at every poll, so these steps take its place.
"""

import logging
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.db import Error, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django_tasks import TaskContext, TaskResultStatus
from django_tasks_db.models import DBTaskResult

from rugby.worker.models import Worker

StoredTask = DBTaskResult[..., Any]

# The wait before each further attempt. After the last, a task stays failed until an admin runs it again.
RETRY_AFTER = (timedelta(seconds=5), timedelta(minutes=1), timedelta(minutes=10), timedelta(hours=1))
KEPT_WHEN_DONE = timedelta(days=1)

logger = logging.getLogger(__name__)


class WorkerLostError(Exception):
    """A task's worker was killed, or lost the database, before it could say how the task ended."""


def claim(worker_id: str) -> StoredTask | None:
    """Take the most urgent task that is due, which no other worker then can."""
    due = DBTaskResult.objects.ready()
    if not due.exists():  # Only a read, so that an idle worker never holds up a turn.
        return None
    with transaction.atomic():
        if stored := due.get_locked():
            stored.claim(worker_id)
    return stored


def run(stored: StoredTask) -> None:
    """Not in a transaction: on SQLite, that would stop every match for as long as the task took."""
    try:
        task, result = stored.task, stored.task_result
        context = [TaskContext(task_result=result)] if task.takes_context else []
        stored.set_successful(task.call(*context, *result.args, **result.kwargs))
    except Exception as error:
        if _was_deleted(stored):
            logger.warning("Task %s, %s: deleted while it ran", stored.pk, stored.task_path)
            return
        logger.exception("Task %s, %s: attempt %d failed", stored.pk, stored.task_path, attempts(stored))
        _note_failure(stored, error)


def rescue(worker_id: str) -> None:
    """Put back the tasks that are marked as running, but that nobody is running. The caller is idle."""
    running = DBTaskResult.objects.running()
    if not running.exists():
        return
    with transaction.atomic():
        # In this order, or a worker that started in between would be taken for dead.
        claimed = list(running.select_for_update(skip_locked=True))
        others = set(Worker.objects.alive().exclude(pk=worker_id).values_list("pk", flat=True))
        for stored in claimed:
            if stored.worker_ids[-1] not in others:
                logger.warning("Task %s, %s: its worker was lost", stored.pk, stored.task_path)
                _note_failure(stored, WorkerLostError(), wait=False)


def is_busy() -> bool:
    """Whether a living worker is in the middle of a task."""
    return Worker.objects.alive().exists() and DBTaskResult.objects.running().exists()


def run_again(tasks: QuerySet[StoredTask]) -> int:
    """Give the failed ones a fresh set of attempts. Returns how many there were."""
    failed = tasks.filter(status=TaskResultStatus.FAILED)
    return failed.update(status=TaskResultStatus.READY, worker_ids=[], finished_at=None)


def tidy() -> int:
    """Returns how many tasks went. Failed ones stay, because their work is still to be done."""
    Worker.objects.dead().delete()
    done = DBTaskResult.objects.successful().filter(finished_at__lt=timezone.now() - KEPT_WHEN_DONE)
    return done.delete()[0]


def attempts(stored: StoredTask) -> int:
    return len(stored.worker_ids)


def _was_deleted(stored: StoredTask) -> bool:
    with suppress(Error):  # If the database can't say, the failure is logged as it is.
        return not DBTaskResult.objects.filter(pk=stored.pk).exists()
    return False


@transaction.atomic
def _note_failure(stored: StoredTask, error: Exception, *, wait: bool = True) -> None:
    # A worker that was silent for a while may find that its task has been given to another.
    this_attempt = DBTaskResult.objects.running().filter(pk=stored.pk, started_at=stored.started_at)
    if not this_attempt.select_for_update().exists():
        return
    stored.set_failed(error)
    if attempts(stored) > len(RETRY_AFTER):
        logger.error("Task %s, %s: given up until an admin runs it again", stored.pk, stored.task_path)
        return
    stored.status, stored.finished_at = TaskResultStatus.READY, None
    if wait:
        stored.run_after = timezone.now() + RETRY_AFTER[attempts(stored) - 1]
    stored.save(update_fields=["status", "finished_at", "run_after"])
