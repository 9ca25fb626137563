from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0006_private_clubs"),
    ]

    operations = [
        migrations.CreateModel(
            name="UnfinishedImport",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(editable=False, max_length=64, unique=True)),
                ("clubs", models.TextField()),
                ("stored", models.PositiveIntegerField(verbose_name="clubs stored")),
                ("total", models.PositiveIntegerField(verbose_name="clubs in the file")),
                ("last_stored_at", models.DateTimeField(auto_now=True)),
            ],
            options={
                "default_permissions": ("view", "delete"),
            },
        ),
    ]
