from django.db import migrations, models

import rugby.accounts.names


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0001_initial"),
    ]

    operations = [
        # The clubs that exist already were all spoken of as "he". Later ones start as "they".
        migrations.AddField(
            model_name="club", name="pronoun", field=models.CharField(default="he", max_length=4)
        ),
        migrations.AlterField(
            model_name="club",
            name="pronoun",
            field=models.CharField(
                choices=[("she", "She"), ("he", "He"), ("they", "They")],
                default="they",
                help_text="How the commentary speaks of the club's players. Any of them can have their own.",
                max_length=4,
            ),
        ),
        migrations.AddField(
            model_name="club",
            name="short_name",
            field=models.CharField(
                blank=True,
                help_text="What the commentary calls the club. If this is empty, it takes a word of the name.",
                max_length=20,
                validators=[rugby.accounts.names.validate_printable],
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="pronoun",
            field=models.CharField(
                blank=True,
                choices=[("", "The club's"), ("she", "She"), ("he", "He"), ("they", "They")],
                default="",
                max_length=4,
            ),
        ),
    ]
