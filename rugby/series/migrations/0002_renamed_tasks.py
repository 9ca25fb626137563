from django.apps.registry import Apps
from django.db import migrations

RENAMED = {
    "rugby.series.play.simulating.carry_on": "rugby.series.play.simulating.simulate_next_batch",
    "rugby.series.play.deleting.clear_away": "rugby.series.play.deleting.purge",
}


def rename_stored_tasks(apps: Apps, _: object) -> None:
    tasks = apps.get_model("django_tasks_database", "DBTaskResult").objects
    for old, new in RENAMED.items():
        tasks.filter(task_path=old).update(task_path=new)


class Migration(migrations.Migration):
    dependencies = [
        ("series", "0001_series_and_their_histories"),
        ("django_tasks_database", "0001_initial"),
    ]

    operations = [migrations.RunPython(rename_stored_tasks)]
