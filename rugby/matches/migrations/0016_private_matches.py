import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0015_seats_by_name"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField("match", "from_lobby", models.BooleanField(default=False, db_default=False)),
        migrations.AddField("seat", "was_removed", models.BooleanField(default=False, db_default=False)),
        migrations.AddField(
            "seat",
            "simulated_for",
            models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="simulated_seats",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
    ]
