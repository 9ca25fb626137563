"""The starter clubs for a test. Loading them takes longer than most tests do, so their rows are copied."""

from django.db import connection, transaction

from rugby.clubs.models import Club, Player, StarterSet
from rugby.clubs.ready_made_squads import load_starter_clubs

_MODELS = (StarterSet, Club, Player)
_inserts = []


def remember_starter_clubs():
    """Call it once, on an empty database. It leaves that empty."""
    with transaction.atomic(), connection.cursor() as cursor:
        load_starter_clubs()
        for table in (model._meta.db_table for model in _MODELS):
            rows = cursor.execute(f"SELECT * FROM {table}").fetchall()
            columns = ", ".join(f'"{column[0]}"' for column in cursor.description)
            gaps = ", ".join(["%s"] * len(rows[0]))
            _inserts.append((f"INSERT INTO {table} ({columns}) VALUES ({gaps})", rows))
        transaction.set_rollback(True)


def add_starter_clubs():
    """The same as `load_starter_clubs`, and quicker on SQLite while there are no clubs."""
    if not _inserts or connection.vendor != "sqlite" or StarterSet.objects.exists() or Club.objects.exists():
        load_starter_clubs()
        return
    with transaction.atomic(), connection.cursor() as cursor:
        for statement, rows in _inserts:
            cursor.executemany(statement, rows)
