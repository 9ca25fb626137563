from typing import Any

import django.utils.timezone
from django.db import migrations, models


def bring_seats_up_to_date(apps: Any, schema_editor: Any) -> None:
    seats = apps.get_model("matches", "Seat").objects
    # Nothing stored says who has called, but a seat in a live match that has missed every turn has not.
    silent = seats.filter(match__finished_at=None, call="", misses__gte=models.F("match__turn") - 1)
    seats.exclude(pk__in=silent).filter(computer="").update(has_called=True)
    # These offers have no deadline, so they would never lapse.
    seats.filter(wants_rematch=True, match__rematch=None).update(wants_rematch=False)


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0003_one_edition_a_match"),
    ]

    operations = [
        migrations.AddField(
            model_name="challenge",
            name="seen_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="match",
            name="no_show_loses",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="has_called",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="kept_orders",
            field=models.TextField(default="{}", editable=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="misses_on_return",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="seat",
            name="reserve_used",
            field=models.FloatField(default=0),
        ),
        migrations.AlterField(
            model_name="match",
            name="ending",
            field=models.CharField(
                blank=True,
                choices=[
                    ("full-time", "played to the end"),
                    ("conceded", "conceded"),
                    ("claimed", "claimed after missed or slow calls"),
                    ("called-off", "called off: a manager never made a call"),
                    ("abandoned", "abandoned"),
                    ("stopped", "stopped by an admin"),
                ],
                max_length=10,
            ),
        ),
        migrations.RunPython(bring_seats_up_to_date, migrations.RunPython.noop),
    ]
