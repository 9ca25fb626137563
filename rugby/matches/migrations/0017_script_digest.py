from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("matches", "0016_private_matches")]

    operations = [migrations.AddField("script", "digest", models.CharField(blank=True, max_length=16))]
