import json
import zlib
from typing import Any

from django.db import migrations, models

_FIXTURES_AT_A_TIME = 500


def count_from_todays_deadline(apps: Any, schema_editor: Any) -> None:
    seasons = apps.get_model("competitions", "LeagueSeason").objects.using(schema_editor.connection.alias)
    seasons.update(base_deadline=models.F("deadline"), base_round=models.F("round"))


def add_shirts_to_tries(apps: Any, schema_editor: Any) -> None:
    """A stored try names its scorer's place in the match's squad, which gives the shirt number."""
    fixtures = apps.get_model("competitions", "Fixture").objects.using(schema_editor.connection.alias)
    played = fixtures.filter(stage="played").select_related("home", "away").order_by("pk")
    last = 0
    while batch := list(played.filter(pk__gt=last).prefetch_related("match__seats")[:_FIXTURES_AT_A_TIME]):
        for fixture in batch:
            # If an admin has deleted the match, the entrants' own squads are the nearest copies.
            sides = list(fixture.match.seats.all()) if fixture.match else [fixture.home, fixture.away]
            squads = [json.loads(zlib.decompress(side.packed_squad))["data"]["players"] for side in sides]
            for scored in fixture.stored_tries:
                players = squads[scored["side"]]
                in_place = players[scored["player"] :][:1]
                named = (player for player in in_place + players if player["name"] == scored["scorer"])
                scored["shirt"] = next(named, {"number": 0})["number"]
        fixtures.bulk_update(batch, ["stored_tries"])
        last = batch[-1].pk


class Migration(migrations.Migration):
    dependencies = [("competitions", "0007_remove_private_names")]

    operations = [
        migrations.AddField("leagueseason", "base_deadline", models.DateTimeField(editable=False, null=True)),
        migrations.AddField(
            "leagueseason", "base_round", models.PositiveSmallIntegerField(default=0, editable=False)
        ),
        migrations.AddField(
            "leagueseason", "time_zone", models.CharField(default="UTC", editable=False, max_length=100)
        ),
        migrations.RunPython(count_from_todays_deadline, migrations.RunPython.noop),
        migrations.RunPython(add_shirts_to_tries, migrations.RunPython.noop),
    ]
