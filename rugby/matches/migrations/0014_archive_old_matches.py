from typing import Any

from django.db import migrations
from django.utils import timezone


def queue_archiving(apps: Any, schema_editor: Any) -> None:
    """Version 1.0.0 made no archives. Each takes a tenth of a second, so the worker makes them."""
    task_model = apps.get_model("django_tasks_database", "DBTaskResult")
    finished = apps.get_model("matches", "Match").objects.filter(finished_at__isnull=False, simulated=False)
    task_model.objects.bulk_create(
        (
            task_model(
                task_path="rugby.matches.tasks.archive",
                args_kwargs={"args": [match_id], "kwargs": {}},
                backend_name="default",
                priority=-50,
                run_after=timezone.now(),
            )
            for match_id in finished.filter(archive=None).values_list("pk", flat=True)
        ),
        batch_size=500,
    )


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0013_timekeeper"),
        (
            "django_tasks_database",
            "0019_rename_django_task_new_ordering_idx_tasks_db_new_ordering_idx_and_more",
        ),
    ]

    operations = [migrations.RunPython(queue_archiving, migrations.RunPython.noop)]
