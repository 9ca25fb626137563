import json
import zlib
from typing import Any

from django.apps.registry import Apps
from django.db import migrations

RECORD_KEYS = {
    "Biggest win": "win",
    "Most wins in a tournament": "run",
    "Most tries in a tournament": "haul",
    "Longest try": "try",
}
MANAGERS_CLUB = 23
LINE_UP = ("prop", "hooker", "prop", "scrum half", "fly half", "centre", "wing")
NOBODY = 0


def name_record_holders(apps: Apps, _: object) -> None:
    """A record's words held its player's name. The name and the player's id now stand beside them."""
    for series in apps.get_model("series", "Series").objects.defer("packed_world").iterator():
        for key in {"haul", "try"} & series.records.keys():
            record = series.records[key]
            record["words"], _by, record["name"] = record["words"].partition(" by ")
            holder = series.careers.filter(name=record["name"]).order_by("-tries").first()
            record["player"] = holder and holder.player_id
        series.save(update_fields=["records"])
    tournaments = apps.get_model("series", "Tournament").objects.filter(is_own=True)
    for tournament in tournaments.only("records_broken").iterator():
        if broken := tournament.records_broken:
            tournament.records_broken = [RECORD_KEYS[words.partition(":")[0]] for words in broken]
            tournament.save(update_fields=["records_broken"])


def reopen_team_sheets(apps: Apps, _: object) -> None:
    """The list of who travelled closed up when a player left, which moved a substitute among the starters."""
    for row in apps.get_model("series", "SeriesClub").objects.filter(number=MANAGERS_CLUB).iterator():
        stored = json.loads(zlib.decompress(row.packed_club))
        _leave_gaps(stored["data"])
        row.packed_club = zlib.compress(json.dumps(stored).encode())
        row.save(update_fields=["packed_club"])


def _leave_gaps(club: dict[str, Any]) -> None:
    positions = {each["id"]: each["player"]["position"] for each in club["players"]}
    travelling = club["travelling"]
    for place, position in enumerate(LINE_UP):
        if place < len(travelling) < 12 and positions.get(travelling[place]) != position:
            travelling.insert(place, NOBODY)


class Migration(migrations.Migration):
    dependencies = [("series", "0002_renamed_tasks")]

    operations = [migrations.RunPython(name_record_holders), migrations.RunPython(reopen_team_sheets)]
