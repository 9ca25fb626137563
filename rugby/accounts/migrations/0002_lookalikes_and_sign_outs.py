from typing import Any

from django.db import migrations, models

import rugby.accounts.models
import rugby.accounts.name_rules
from rugby.accounts.lookalikes import skeleton


def work_out_skeletons(apps: Any, schema_editor: Any) -> None:
    managers = apps.get_model("accounts", "Manager").objects.using(schema_editor.connection.alias)
    for pk, username, shown in list(managers.values_list("pk", "username", "display_name")):
        managers.filter(pk=pk).update(username_skeleton=skeleton(username), display_skeleton=skeleton(shown))


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]

    operations = [
        migrations.AlterField(
            model_name="manager",
            name="username",
            field=models.CharField(
                error_messages={"unique": "Another manager has that name."},
                help_text="Letters of any script, digits and _ . @ + - with no spaces.",
                max_length=150,
                unique=True,
                validators=[rugby.accounts.name_rules.validate_username],
            ),
        ),
        migrations.AddField(
            model_name="manager",
            name="username_skeleton",
            field=models.TextField(db_index=True, default="", editable=False),
            preserve_default=False,
        ),
        migrations.AddField(
            model_name="manager",
            name="display_skeleton",
            field=models.TextField(db_index=True, default="", editable=False),
            preserve_default=False,
        ),
        migrations.AddField(
            model_name="manager", name="last_sign_out", field=models.DateTimeField(editable=False, null=True)
        ),
        migrations.AddField(
            model_name="manager",
            name="guest_session_hash",
            field=models.CharField(blank=True, editable=False, max_length=64),
        ),
        migrations.CreateModel(
            name="HeldName",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.TextField(editable=False)),
                ("skeleton", models.TextField(db_index=True, editable=False)),
                ("until", models.DateTimeField(default=rugby.accounts.models.end_of_hold, editable=False)),
            ],
        ),
        migrations.RunPython(work_out_skeletons, migrations.RunPython.noop),
    ]
