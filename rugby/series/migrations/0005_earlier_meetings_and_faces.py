import json
import zlib

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import Q

MANAGERS_CLUB = 23


def record_meetings(apps: Apps, _: object) -> None:
    """The manager's record against each club starts from their first match, not from the upgrade."""
    meeting, fixtures = apps.get_model("series", "Meeting"), apps.get_model("competitions", "Fixture").objects
    tournaments = apps.get_model("series", "Tournament").objects.filter(is_own=True).order_by("pk")
    for tournament in tournaments.only("series", "competition", "club_ids").iterator():
        own = tournament.club_ids.index(MANAGERS_CLUB)
        played = fixtures.filter(
            Q(home__number=own) | Q(away__number=own), competition=tournament.competition_id, stage="played"
        )
        rows = played.order_by("round").values_list(
            "pk", "key", "home__number", "away__number", "home_points", "away_points"
        )
        meeting.objects.bulk_create(
            meeting(
                series_id=tournament.series_id,
                tournament_id=tournament.pk,
                fixture_id=pk,
                rival=tournament.club_ids[away if home == own else home],
                at_home=home == own,
                ours=home_points if home == own else away_points,
                theirs=away_points if home == own else home_points,
                in_the_cup=key.startswith("for1of"),
                final=key.startswith("for1of2-"),
            )
            for pk, key, home, away, home_points, away_points in rows
        )


def name_clubs_and_faces(apps: Apps, _: object) -> None:
    """A player who has already left gets the series' pronoun, and the face that their name gives."""
    for series in apps.get_model("series", "Series").objects.defer("packed_world").iterator():
        series.seasons.update(club_name=series.club_name)
        series.careers.update(pronoun=series.pronoun)
        for row in series.clubs.filter(number=MANAGERS_CLUB):
            for each in json.loads(zlib.decompress(row.packed_club))["data"]["players"]:
                profile = each["player"]
                series.careers.filter(player_id=each["id"]).update(
                    pronoun=profile["pronoun"], face=profile.get("face")
                )


class Migration(migrations.Migration):
    dependencies = [("series", "0004_boards_meetings_awards_and_achievements")]

    operations = [migrations.RunPython(record_meetings), migrations.RunPython(name_clubs_and_faces)]
