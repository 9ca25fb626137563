import gzip
import sqlite3
from contextlib import closing

import pytest

from tests.matches.test_first_release import DATABASE


@pytest.mark.parametrize("command", [("export_roster", "--club"), ("simulate", "--matches", 1, "--home")])
def test_a_command_finds_a_stored_club_before_the_new_version_has_been_served(new_server, command):
    server = new_server()
    server.sqlite_file.write_bytes(gzip.decompress(DATABASE.read_bytes()))
    with closing(sqlite3.connect(server.sqlite_file, isolation_level=None)) as database:
        database.execute("UPDATE clubs_club SET name = 'Larkmere', folded_name = 'larkmere' WHERE id = 1")
    assert server.manage(*command, "Larkmere", check=False).returncode == 0
