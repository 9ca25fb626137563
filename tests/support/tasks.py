"""Running the worker's tasks in a test."""

from django.db import transaction
from django_tasks_db.models import DBTaskResult

from rugby.worker import queue
from tests.support.programs import wait_until


def run_tasks():
    """Do here what a worker would, until nothing is due. The test fails if a task does."""
    while stored := queue.claim("test"):
        queue.run(stored)
        assert not stored.traceback, stored.traceback


def wait_for_tasks():
    """Until a real worker has nothing left that is due."""
    unfinished = DBTaskResult.objects.ready() | DBTaskResult.objects.running()
    wait_until(lambda: not unfinished.exists(), "the worker to finish")


def drop_tasks():
    """Leave a real worker idle, so that its database can be replaced under it."""

    @transaction.atomic  # or the worker could claim a task between its being found and deleted
    def idle():
        DBTaskResult.objects.ready().delete()
        return not queue.is_busy()

    wait_until(idle, "the worker's last task")
