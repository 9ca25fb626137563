"""A database that version 1.1.0 wrote, which every later version must open. Never write it again.

Ann and Bob have played a rated match. They are in the second round of a tournament, where Ann's match has
reached half-time, and of a league with Cy, where Ann has a game plan. Cy was refused a late place in the
tournament, and has simulated the first tournament of a World Series. Robo is a bot, with a token.
"""

import gzip
import json
from pathlib import Path

import pytest
from django.core.management import call_command
from django.test import Client

from rugby.accounts.models import Manager
from rugby.coaching.game_plan import Defence, GamePlan, Width
from rugby.competitions.models import Competition, Fixture, Kind, LeagueEntry, Status
from rugby.hosting.startup import prepare_database
from rugby.matches.models import Match, Tick
from rugby.matches.play import queries, timekeeper_election
from rugby.matches.records.record import record_file
from rugby.series.models import Series
from rugby.series.play.own_fixtures import OwnFixtures
from tests.accounts.helpers import browser_of
from tests.competitions import evenings, seasons
from tests.matches.helpers import finish
from tests.series import campaigns

DATABASE = Path(__file__).with_name("second_release.sqlite3.gz")
TOKEN = (
    "rugby_0892e0e3a7c7173a70257d7f1070ea4790eeae596d0c867b55e1805a44c589ee"  # opens nothing but this file
)


@pytest.fixture
def upgraded(new_server, use_database_of):
    folder = new_server()
    folder.sqlite_file.write_bytes(gzip.decompress(DATABASE.read_bytes()))
    use_database_of(folder)
    prepare_database()
    timekeeper_election.tick(
        "here"
    )  # The time since it was written is downtime, which its competitions get back.
    evenings.tick()
    Tick.objects.all().delete()  # No server ticks here, and a competition's time would stand still.


def test_all_of_it_opens_and_goes_on(upgraded, tmp_path):
    ann, cy = (Manager.objects.get(username=name) for name in ("Ann", "Cy"))
    tournament, league = (Competition.objects.get(kind=kind) for kind in (Kind.TOURNAMENT, Kind.LEAGUE))
    series, client = Series.objects.get(), browser_of(cy)

    played = [Match.objects.get(rated=True), Match.objects.filter(simulated=True).earliest("pk")]
    for match in (*played, finish(Match.objects.live().get())):
        assert "Full time" in client.get(match.get_absolute_url()).text
        (tmp_path / "record.json").write_bytes(record_file(match))
        call_command("verify", tmp_path / "record.json")
        assert json.loads(record_file(match))["score"] == [match.home_score, match.away_score]
    assert client.get(f"{played[0].get_absolute_url()}review.json").status_code == 200

    assert "declined your request" in client.get(tournament.get_absolute_url()).text
    for fixture in Fixture.objects.filter(match__simulated=True):
        assert fixture.tries == queries.tries(fixture.match)  # Each replays, and its tries have their shirts.
    evenings.tick()
    assert sorted(evenings.play_out(tournament, ann).entrants.values_list("place", flat=True)) == [1, 2, 3, 4]
    plan = LeagueEntry.objects.get(entrant__manager=ann).plan
    assert plan == GamePlan(width=Width.WIDE, defence=Defence.BLITZ)
    assert seasons.settle_until(league).status == Status.FINISHED

    for page in ("", "team/", "table/", "history/", "players/", "seasons/1/1/2/"):
        assert client.get(f"/series/{series.pk}/{page}").status_code == 200, page
    for page in ("leaders/", "clubs/12/", "players/1/"):
        assert "The board is confident" in client.get(f"/series/{series.pk}/{page}").text, page
    own = OwnFixtures.latest(series)
    assert [(each.ours, each.theirs, each.in_the_cup) for each in series.meetings.reverse()] == [
        (*own.score(shown), shown.tie.for_place == 1) for shown in own.played
    ]
    assert campaigns.moved_on(series).tournament == 2
    assert campaigns.club_of(campaigns.after_a_tournament(series)).dilemma
    assert "Robo" in Client().get("/api/v1/me", headers={"Authorization": f"Bearer {TOKEN}"}).text
