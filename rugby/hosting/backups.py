"""A backup is always one SQLite file, whichever database it came from.

So it carries its own list of migrations, any later version can bring it up to date, and restoring it
is also the way to move between SQLite and PostgreSQL.
"""

import os
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.core.management import CommandError
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.models import Model

from rugby.hosting import environment, startup

_BACKUP = "backup"
_ROWS_AT_ONCE = 500
_MIGRATE_FILE = """
import sys, django
from django.conf import settings
from django.core.management import CommandError
from rugby.hosting.environment import sqlite

settings.DATABASES["default"] = sqlite(sys.argv[1])
django.setup()
from rugby.hosting.startup import migrate
try:
    migrate()
except CommandError as error:
    sys.exit(str(error))
"""


def write(path: Path) -> None:
    """Copy the database as it is at one instant. The game may go on meanwhile."""
    if connection.vendor == "sqlite":
        with closing(sqlite3.connect(connection.settings_dict["NAME"])) as live:
            live.execute("VACUUM INTO ?", [str(path)])
    else:
        if startup.pending_migrations():
            raise CommandError(
                "The database is not at this version. Back it up with the version that it is at."
            )
        _migrate(path)
        with _opened(path), transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            _replace_rows(DEFAULT_DB_ALIAS, _BACKUP)
    with closing(sqlite3.connect(path, isolation_level=None)) as backup:
        backup.execute("PRAGMA journal_mode=DELETE")  # one file, with no log beside it
        backup.execute("DROP TABLE IF EXISTS backup")  # the live file may be a backup, copied into place
        # Sessions are signed with the key, and a guest has nothing but a session.
        backup.execute("CREATE TABLE backup AS SELECT ? AS secret_key", [settings.SECRET_KEY])


def check(path: Path) -> str:
    """Make sure that the file is a whole backup, and return its secret key."""
    try:
        with closing(sqlite3.connect(path)) as backup:
            key: str = backup.execute("SELECT secret_key FROM backup").fetchone()[0]
            if backup.execute("PRAGMA quick_check").fetchone() == ("ok",):
                return key
    except (sqlite3.Error, TypeError):
        pass
    raise CommandError("That file is damaged, or was not made by `rugby backup`. Nothing was changed.")


def restore(path: Path) -> None:
    """Replace everything in the database, or on any failure nothing. The file itself is upgraded."""
    _migrate(path)
    startup.migrate()
    with _opened(path):
        _replace_rows(_BACKUP, DEFAULT_DB_ALIAS)


def _migrate(path: Path) -> None:
    # In a process where the file is the only database, so that no migration can touch the wrong one.
    command = [sys.executable, "-c", _MIGRATE_FILE, str(path)]
    variables = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    result = subprocess.run(command, env=variables, capture_output=True, text=True)
    if result.returncode:
        raise CommandError(result.stderr.strip())


@contextmanager
def _opened(path: Path) -> Iterator[None]:
    config = connections.configure_settings({DEFAULT_DB_ALIAS: environment.sqlite(path)})
    connections.settings[_BACKUP] = config[DEFAULT_DB_ALIAS]
    try:
        yield
    finally:
        connections[_BACKUP].close()
        del connections[_BACKUP], connections.settings[_BACKUP]


def _replace_rows(source: str, target: str) -> None:
    models = [model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy]
    operations = connections[target].ops
    # Both databases check foreign keys at the commit, so the order of the tables doesn't matter.
    with transaction.atomic(target), connections[target].cursor() as cursor:
        for statement in operations.sql_flush(no_style(), [model._meta.db_table for model in models]):
            cursor.execute(statement)
        for model in models:
            _copy_table(model, source, target)
        for statement in operations.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _copy_table(model: type[Model], source: str, target: str) -> None:
    """By plain SQL, because saving a model would stamp new times on it and send signals."""
    database, fields = connections[target], model._meta.local_concrete_fields
    name = database.ops.quote_name
    columns, blanks = ", ".join(name(str(field.column)) for field in fields), ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {name(model._meta.db_table)} ({columns}) VALUES ({blanks})"
    stored = model._base_manager.using(source).order_by().values_list(*(field.attname for field in fields))
    rows = (
        [field.get_db_prep_save(value, database) for field, value in zip(fields, row, strict=True)]
        for row in stored.iterator(_ROWS_AT_ONCE)
    )
    with database.cursor() as cursor:
        while batch := list(islice(rows, _ROWS_AT_ONCE)):
            cursor.executemany(insert, batch)
