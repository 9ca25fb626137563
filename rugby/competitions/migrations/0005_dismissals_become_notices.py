from typing import Any

from django.db import migrations

CODES = {"removed": "removed", "replaced": "replaced", "declined": "place-declined"}


def send_notices(apps: Any, _: Any) -> None:
    notices = apps.get_model("notices", "Notice").objects
    for dismissal in apps.get_model("competitions", "Dismissal").objects.select_related("competition"):
        competition = dismissal.competition
        notices.create(
            manager_id=dismissal.manager_id,
            code=CODES[dismissal.reason],
            values={"competition": competition.name},
            url=f"/competitions/{competition.pk}/",
            topic=f"{competition.pk}:place",
        )


class Migration(migrations.Migration):
    dependencies = [("competitions", "0004_dismissals"), ("notices", "0001_initial")]

    operations = [migrations.RunPython(send_notices)]
