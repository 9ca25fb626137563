from typing import Any

from django.db import migrations, models

import rugby.accounts.name_rules
from rugby.accounts.lookalikes import skeleton


def work_out_skeletons(apps: Any, schema_editor: Any) -> None:
    clubs = apps.get_model("clubs", "Club").objects.using(schema_editor.connection.alias)
    for pk, name in list(clubs.values_list("pk", "name")):
        clubs.filter(pk=pk).update(skeleton=skeleton(name))


class Migration(migrations.Migration):
    dependencies = [("clubs", "0002_pronouns_and_short_names")]

    operations = [
        migrations.AlterField(
            model_name="club",
            name="short_name",
            field=models.CharField(
                blank=True,
                help_text="What the commentary calls the club. If this is empty, it takes a word of the name.",
                max_length=20,
                validators=[rugby.accounts.name_rules.validate_name],
            ),
        ),
        migrations.AddField(
            model_name="club",
            name="skeleton",
            field=models.TextField(db_index=True, default="", editable=False),
            preserve_default=False,
        ),
        migrations.RunPython(work_out_skeletons, migrations.RunPython.noop),
    ]
