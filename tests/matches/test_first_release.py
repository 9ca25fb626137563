"""A database that the first release wrote, which every later version must open. Never write it again.

In it Ann and Bob have played one match to the end, and are in the second half of another, where Ann has made
her call and has a replacement waiting. The server was killed with their countdown running.
"""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from rugby.clubs.models import Club
from rugby.matches import tasks
from rugby.matches.models import Ending, Match, Turn
from rugby.matches.play import queries
from rugby.matches.reviews.tasks import make_review
from tests.matches.helpers import read
from tests.support.servers import copy_database

DATABASE = Path(__file__).with_name("first_release.sqlite3.gz")


def back_up_as_the_first_release_did(database, backup):
    with closing(sqlite3.connect(database)) as live:
        live.execute("VACUUM INTO ?", [str(backup)])
    with closing(sqlite3.connect(backup, isolation_level=None)) as copy:
        copy.execute("PRAGMA journal_mode=DELETE")
        copy.execute("CREATE TABLE backup AS SELECT ? AS secret_key", ["the first release's key" * 3])
    return backup


@pytest.fixture(params=["data folder", "backup into SQLite", "backup into PostgreSQL"])
def upgraded(request, new_server, use_database_of, migrated_sqlite, tmp_path):
    """Making the tables for a backup is slow, and `test_backups.py` restores one where there are none."""
    if request.param == "backup into PostgreSQL":
        server = new_server(DATABASE_URL=request.getfixturevalue("migrated_postgres")())
    else:
        server = new_server()
    if request.param == "backup into SQLite":
        copy_database(migrated_sqlite, server.sqlite_file)
    database = server.sqlite_file if request.param == "data folder" else tmp_path / "first.sqlite3"
    database.write_bytes(gzip.decompress(DATABASE.read_bytes()))
    if request.param != "data folder":
        server.manage("restore", back_up_as_the_first_release_did(database, tmp_path / "first.backup"))
    use_database_of(server.start())
    with server.logging_no_errors():
        yield server


def verified_record(server, match):
    """Exit code 3 would mean that only the dice could be checked, and that is not enough."""
    record, file = (
        server.visitor().get(f"{match.get_absolute_url()}record.json"),
        server.folder / "record.json",
    )
    file.write_bytes(record.body)
    result = server.manage("verify", file, check=False)
    assert result.returncode == 0, result.stderr
    assert f"All {len(record.json()['turns']) - 1} turns replay exactly" in result.stdout
    return record.json()


def test_both_matches_open_finish_and_replay_exactly(upgraded, open_socket):
    open_the_finished_match(upgraded)
    finish_the_half_played_match(upgraded, open_socket)


def open_the_finished_match(upgraded):
    match, visitor = Match.objects.finished().get(), upgraded.visitor()
    assert "Full time" in visitor.get(match.get_absolute_url()).text
    record = verified_record(upgraded, match)
    assert (
        tuple(record["score"])
        == queries.played_turns(match.pk)[-1].score
        == (match.home_score, match.away_score)
    )
    tasks.archive.call(match.pk)
    assert not Turn.objects.filter(match=match).exists()
    assert visitor.get(f"{match.get_absolute_url()}record.json").json() == record
    assert visitor.get(f"{match.get_absolute_url()}review.json").status == 202
    make_review.call(match.pk)
    review = visitor.get(f"{match.get_absolute_url()}review.json").json()
    assert len(review["turns"]) == match.turn - 1
    assert review["result"] == sum(
        review[part] for part in ("start", "home_calls", "away_calls", "guesses", "dice")
    )
    assert {seat.club.pronoun for seat in match.seats.all()} == {"he"}
    assert Club.objects.starters().filter(pronoun="she").count() == 12


def finish_the_half_played_match(upgraded, open_socket):
    match = Match.objects.live().get()
    pages = [open_socket(upgraded, match, seat.manager) for seat in match.seats.all()]
    stored = read(match)
    assert (stored.state.period, bool(stored.seats[0].call)) == (2, True)
    assert stored.orders(0).replacements
    while not (now := read(match)).match.over:
        for side, page in enumerate(pages):
            if now.owes_call(side):
                page.call(turn=now.match.turn)
        for page in pages:
            page.reach(now.match.turn + 1)
    assert now.match.ending == Ending.FULL_TIME
    assert queries.played_turns(match.pk, since=match.turn)[0].salts[0] == stored.seats[0].salt
    verified_record(upgraded, match)
