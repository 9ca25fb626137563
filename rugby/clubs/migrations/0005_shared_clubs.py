from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0004_starter_sets"),
    ]

    operations = [
        migrations.AddField(
            model_name="club",
            name="is_shared",
            field=models.BooleanField(
                default=False,
                help_text="Anyone with the link to its page can play with it or copy it.",
                verbose_name="shared",
            ),
        ),
    ]
