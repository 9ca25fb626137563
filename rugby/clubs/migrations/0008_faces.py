from typing import Any
from zlib import crc32

from django.db import migrations, models


def seed_faces_from_names(apps: Any, schema_editor: Any) -> None:
    """Stored matches have no seeds and draw faces from names, so each player looks the same in those."""
    players = apps.get_model("clubs", "Player").objects.using(schema_editor.connection.alias)
    seeded = list(players.only("name"))
    for player in seeded:
        player.face_seed = crc32(player.name.encode()) % 2**24
    players.bulk_update(seeded, ["face_seed"], batch_size=200)


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0007_unfinished_imports"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="face_seed",
            field=models.IntegerField(editable=False, null=True),
        ),
        migrations.RunPython(seed_faces_from_names, migrations.RunPython.noop),
    ]
