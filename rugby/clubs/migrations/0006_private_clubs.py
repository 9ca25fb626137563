from django.db import migrations, models


class Migration(migrations.Migration):
    """A club that was shared was listed and had a guessable address, so it counts as published."""

    dependencies = [
        ("clubs", "0005_shared_clubs"),
    ]

    operations = [
        migrations.RenameField(model_name="club", old_name="is_shared", new_name="is_published"),
        migrations.AlterField(
            model_name="club",
            name="is_published",
            field=models.BooleanField(
                default=False,
                help_text="A published club is listed, and anyone can see it, play with it or copy it.",
                verbose_name="published",
            ),
        ),
        migrations.AddField(
            model_name="club",
            name="share_key",
            field=models.CharField(blank=True, db_index=True, default="", editable=False, max_length=32),
        ),
    ]
