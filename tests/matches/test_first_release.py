"""A database that the first release wrote, which every later version must open. Never write it again.

In it Ann and Bob have played one match to the end, and are in the second half of another, where Ann has made
her call and has a replacement waiting. The server was killed with their countdown running.
"""

import gzip
from pathlib import Path

import pytest

from rugby.clubs.models import Club
from rugby.matches.models import Ending, Match
from rugby.matches.play import queries
from rugby.matches.records import verification
from rugby.matches.records.record import record_of
from tests.matches.helpers import read

DATABASE = Path(__file__).with_name("first_release.sqlite3.gz")


@pytest.fixture
def upgraded(new_server, use_database_of):
    server = new_server()
    server.sqlite_file.write_bytes(gzip.decompress(DATABASE.read_bytes()))
    use_database_of(server.start())
    with server.logging_no_errors():
        yield server


def test_the_finished_match_opens(upgraded):
    match, visitor = Match.objects.finished().get(), upgraded.visitor()
    assert "Full time" in visitor.get(match.get_absolute_url()).text
    record = visitor.get(f"{match.get_absolute_url()}record.json").json()
    assert tuple(record["score"]) == queries.story(match.pk)[-1].score == (match.home_score, match.away_score)
    verification.verify(record_of(match))
    assert {seat.club.pronoun for seat in match.seats.all()} == {"he"}
    assert Club.objects.starters().filter(pronoun="she").count() == 12


def test_the_half_played_match_is_finished(upgraded, open_socket):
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
    assert queries.story(match.pk, since=match.turn)[0].salts[0] == stored.seats[0].salt
    verification.verify(record_of(Match.objects.get(pk=match.pk)))
