"""For quick work that a player should see at once, but whose failure must undo nothing else."""

import logging
from typing import Any, ParamSpec

from django.db import transaction
from django_tasks.base import Task

P = ParamSpec("P")

logger = logging.getLogger(__name__)


def run_now_or_enqueue(task: Task[P, Any], *arguments: P.args, **options: P.kwargs) -> None:
    """Run a task here. If it fails, undo only what it wrote, and leave it to the worker."""
    try:
        with transaction.atomic():
            task.call(*arguments, **options)
    except Exception:
        logger.exception("%s failed, and is left to the worker", task.module_path)
        task.enqueue(*arguments, **options)
