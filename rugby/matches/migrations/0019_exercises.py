from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0018_direct_challenges"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="exercise",
            field=models.TextField(blank=True, db_default="", default="", editable=False),
        ),
        migrations.AddField(
            model_name="match",
            name="opening_seed",
            field=models.CharField(blank=True, db_default="", default="", editable=False, max_length=64),
        ),
        migrations.AddField(
            model_name="match",
            name="sealed_until",
            field=models.DateTimeField(blank=True, null=True),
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
                    ("lesson", "the end of a lesson"),
                ],
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="match",
            name="occasion",
            field=models.CharField(
                blank=True,
                choices=[
                    ("", "no competition"),
                    ("lesson", "Lesson"),
                    ("daily", "daily challenge"),
                    ("tournament", "Tournament"),
                    ("league", "League"),
                    ("series", "World Series"),
                    ("exhibition", "Exhibition"),
                ],
                max_length=10,
            ),
        ),
    ]
