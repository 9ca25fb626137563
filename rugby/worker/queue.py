"""The life of a stored task: it is claimed, run, tried again after a failure or a kill, and at last deleted.

django-tasks-db stores the tasks. Its own worker tries nothing twice, leaves a killed task marked as running,
stops at a database outage and takes SQLite's write lock at every poll, so these steps take its place.
"""

import logging
from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.db import Error, transaction
from django.db.models import Max, Min, QuerySet
from django.utils import timezone
from django_tasks import TaskContext, TaskResultStatus
from django_tasks.base import Task
from django_tasks_db.models import DBTaskResult

from rugby.worker.mail import MAIL_QUEUE
from rugby.worker.models import Worker

StoredTask = DBTaskResult[..., Any]

PUSH_QUEUE = "push"
# Their tasks only wait for another server. Each has threads of its own, so that it holds up nothing else.
SENDING_QUEUES = (MAIL_QUEUE, PUSH_QUEUE)

# The wait before each further attempt. After the last, the task is marked as failed.
RETRY_AFTER = (timedelta(seconds=5), timedelta(minutes=1), timedelta(minutes=10), timedelta(hours=1))
KEPT_WHEN_DONE = timedelta(days=1)
STALLED_AFTER = timedelta(seconds=30)
_FAILING_AFTER_ATTEMPTS = 3

logger = logging.getLogger(__name__)


class WorkerLostError(Exception):
    """A task's worker was killed, or lost the database, before it could say how the task ended."""


def due() -> QuerySet[StoredTask]:
    return DBTaskResult.objects.ready()


def is_queued(task: Task[..., Any], subject: str | int) -> bool:
    """Whether the task is waiting or running in its queue, with `subject` as its first argument."""
    return DBTaskResult.objects.filter(
        queue_name=task.queue_name,
        status__in=(TaskResultStatus.READY, TaskResultStatus.RUNNING),
        task_path=task.module_path,
        args_kwargs__args__0=subject,
    ).exists()


def ensure_queued(task: Task[..., Any], subject: str | int, *arguments: object) -> None:
    """Call this whenever a page polls for the task's result, since the task may have failed or gone."""
    if not is_queued(task, subject):
        task.enqueue(subject, *arguments)


def claim(
    worker_id: str, among: QuerySet[StoredTask] | None = None, seconds_used: Mapping[str, float] = {}
) -> StoredTask | None:
    """Take a task that is due, which no other worker then can.

    It comes from the queue that has used the fewest seconds. After that, priority decides, and then age.
    """
    tasks = due() if among is None else among
    # Only a read, so that an idle worker never holds up a turn.
    queues = tasks.order_by().values_list("queue_name").annotate(Max("priority"), Min("enqueued_at"))
    for name, *_ in sorted(queues, key=lambda row: (seconds_used.get(row[0], 0), -row[1], row[2])):
        with transaction.atomic():
            if stored := tasks.filter(queue_name=name).select_for_update(skip_locked=True).first():
                stored.claim(worker_id)
                return stored
    return None


def run(stored: StoredTask) -> None:
    """Run it outside a transaction. On SQLite, one would stop every match for as long as the task took."""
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


def time_out(stored: StoredTask, seconds: float) -> None:
    logger.error("Task %s, %s: stopped at its time limit of %d s", stored.pk, stored.task_path, seconds)
    error = TimeoutError(f"The task was still running after {seconds} s.")
    # With a short wait, it would go ahead of the tasks that it has just held up.
    _note_failure(stored, error, RETRY_AFTER[1:] + RETRY_AFTER[-1:])


def requeue_abandoned(worker_id: str, own: Collection[StoredTask] = ()) -> None:
    """Put back the tasks that are marked as running, but that nobody is running. `own` are the caller's."""
    running = DBTaskResult.objects.running().exclude(pk__in=[stored.pk for stored in own])
    if not running.exists():
        return
    with transaction.atomic():
        # In this order, or a worker that started in between would be taken for dead.
        claimed = list(running.select_for_update(skip_locked=True))
        others = set(Worker.objects.alive().exclude(pk=worker_id).values_list("pk", flat=True))
        for stored in claimed:
            if stored.worker_ids[-1] not in others:
                logger.warning("Task %s, %s: its worker was lost", stored.pk, stored.task_path)
                # The first time, the task is probably not to blame. After that it may be killing workers.
                _note_failure(stored, WorkerLostError(), (timedelta(), *RETRY_AFTER[1:]))


def problem() -> str | None:
    """Why the tasks are not getting done, if they aren't."""
    since = timezone.now() - STALLED_AFTER
    overdue = due().filter(enqueued_at__lt=since).exclude(run_after__range=(since, timezone.now()))
    work = DBTaskResult.objects.exclude(queue_name__in=SENDING_QUEUES)
    if (
        overdue.exclude(queue_name__in=SENDING_QUEUES).exists()
        and not work.filter(started_at__gte=since).exists()
    ):
        return f"tasks are waiting, and none has started for {STALLED_AFTER.seconds} s"
    for stored in work.filter(status=TaskResultStatus.READY).exclude(traceback=""):
        if attempts(stored) >= _FAILING_AFTER_ATTEMPTS:
            return f"{stored.task_path} keeps failing"
    return None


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
def _note_failure(stored: StoredTask, error: Exception, waits: tuple[timedelta, ...] = RETRY_AFTER) -> None:
    # A worker that was silent for a while may find that its task has been given to another.
    this_attempt = DBTaskResult.objects.running().filter(pk=stored.pk, started_at=stored.started_at)
    if not this_attempt.select_for_update().exists():
        return
    stored.set_failed(error)
    if attempts(stored) > len(RETRY_AFTER):
        logger.error("Task %s, %s: failed at its last attempt", stored.pk, stored.task_path)
        return
    stored.status, stored.finished_at = TaskResultStatus.READY, None
    if wait := waits[attempts(stored) - 1]:
        stored.run_after = timezone.now() + wait
    stored.save(update_fields=["status", "finished_at", "run_after"])
