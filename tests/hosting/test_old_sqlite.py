"""Debian 11's SQLite has no RETURNING, so Django doesn't learn the keys of rows that it inserts in bulk."""

import os
import re
import sqlite3  # noqa: F401 - so that this process has the system's library loaded
from pathlib import Path

import pytest
from django.apps import apps

from rugby.clubs.models import Club
from rugby.matches.models import Match
from tests.matches.pages import Page


def test_no_new_row_has_to_read_a_default_back_from_the_database():
    fields = [field for model in apps.get_models() for field in model._meta.concrete_fields]
    assert [field for field in fields if field.has_db_default() and not field.has_default()] == []


def test_a_guest_can_play_on_sqlite_3_34(new_server, use_database_of):
    if not (old := os.environ.get("RUGBY_TEST_OLD_SQLITE")):
        pytest.skip("On Linux, set RUGBY_TEST_OLD_SQLITE to the libsqlite3.so.0 of conda-forge's sqlite=3.34")
    # Python links to a few functions that 3.34 lacks. It finds those, unused, in the system's library.
    system = re.search(r"/\S*libsqlite3\S*", Path("/proc/self/maps").read_text())[0]
    server = new_server(LD_PRELOAD=f"{old} {system}").start()
    assert old.removesuffix(".so.0") in Path(f"/proc/{server.process.pid}/maps").read_text()
    use_database_of(server)
    with server.logging_no_errors():
        assert None not in Club.objects.starters()[0].line_up["players"]
        visitor = server.visitor()
        assert visitor.post("/play/computer/").status == 302
        page = Page(server, Match.objects.get(), visitor=visitor)
        page.send("simulate")
        page.reach(5)
        page.close()
