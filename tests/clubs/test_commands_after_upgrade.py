import gzip
import sqlite3
from contextlib import closing

import pytest

from rugby.clubs.artwork.faces import seed_from_name
from rugby.clubs.models import Club, Player
from tests.hosting import test_second_release
from tests.matches.test_first_release import DATABASE


@pytest.mark.parametrize("command", [("export_roster", "--club"), ("simulate", "--matches", 1, "--home")])
def test_a_command_finds_a_stored_club_before_the_new_version_has_been_served(new_server, command):
    server = new_server()
    server.sqlite_file.write_bytes(gzip.decompress(DATABASE.read_bytes()))
    with closing(sqlite3.connect(server.sqlite_file, isolation_level=None)) as database:
        database.execute("UPDATE clubs_club SET name = 'Larkmere', folded_name = 'larkmere' WHERE id = 1")
    assert server.manage(*command, "Larkmere", check=False).returncode == 0


def test_upgrading_publishes_the_shared_clubs_only_and_gives_players_the_faces_of_their_names(
    new_server, django_db_blocker
):
    server = new_server()
    server.sqlite_file.write_bytes(gzip.decompress(test_second_release.DATABASE.read_bytes()))
    with closing(sqlite3.connect(server.sqlite_file, isolation_level=None)) as database:
        owner = "(SELECT min(id) FROM accounts_manager)"
        database.execute(f"UPDATE clubs_club SET owner_id = {owner}, is_shared = (id = 1) WHERE id IN (1, 2)")
    server.manage("migrate")
    with django_db_blocker.unblock(), server.orm():
        assert list(Club.objects.listed().exclude(owner=None).values_list("pk", flat=True)) == [1]
        assert not Club.objects.exclude(share_key="").exists()
        assert {player.face_seed == seed_from_name(player.name) for player in Player.objects.all()} == {True}
