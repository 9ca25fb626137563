from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("matches", "0012_turn_latency")]

    operations = [
        migrations.AddField("tick", "timekeeper", models.CharField(blank=True, max_length=32)),
    ]
