from django.db import migrations, models

import rugby.accounts.name_rules


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0003_lookalikes"),
    ]

    operations = [
        migrations.CreateModel(
            name="StarterSet",
            fields=[
                ("name", models.CharField(max_length=20, primary_key=True, serialize=False)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AlterField(
            model_name="club",
            name="short_name",
            field=models.CharField(
                blank=True,
                default="",
                help_text="What the commentary calls the club. If this is empty, it takes a word of the name.",
                max_length=20,
                validators=[rugby.accounts.name_rules.validate_name],
            ),
        ),
    ]
