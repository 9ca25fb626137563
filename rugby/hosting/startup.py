"""What must be in place before the first visitor. Several processes may start on it at once."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

from rugby.clubs.ready_made_squads import load_starter_clubs
from rugby.hosting import health, static_files

_ADVISORY_LOCK = 0x7275676279  # any number that nothing else in the database uses: "rugby" in ASCII
# A turn gives up Python's lock at each query and each write, and must then wait this long for a thread that
# is busy with a page. At the usual 5 ms, those waits add up to most of a second.
SWITCH_SECONDS = 0.0005


def prepare_database() -> None:
    """Bring the tables up to date, and load any starter clubs that are due."""
    with _one_at_a_time():
        migrate()
        load_starter_clubs()


def prepare_static_files() -> None:
    with _file_lock(settings.DATA_DIR / "static.lock"):
        static_files.collect_if_changed()


def configure_timeouts() -> None:
    """For a process that is about to serve matches or run tasks."""
    sys.setswitchinterval(SWITCH_SECONDS)
    if connection.vendor == "postgresql":
        from rugby.hosting.postgresql.base import DatabaseWrapper

        DatabaseWrapper.short_timeouts = True


def require_database() -> None:
    if problem := health.database_problem():
        raise CommandError(f"DATABASE_URL: can't open the database: {problem}")


def require_game() -> None:
    require_database()
    if not has_tables():
        raise CommandError("There is no game in this database. Check RUGBY_DATA_DIR and DATABASE_URL.")


def require_redis() -> None:
    if problem := health.redis_problem():
        raise CommandError(f"REDIS_URL: can't reach Redis: {problem}")


def has_tables() -> bool:
    return MigrationRecorder(connection).has_table()


def migrate() -> None:
    if pending_migrations():
        call_command("migrate", interactive=False, verbosity=0)


def pending_migrations() -> bool:
    executor = MigrationExecutor(connection)
    loader = executor.loader
    # Running old code on a newer database would fail later, and less clearly.
    unknown = set(loader.applied_migrations) - set(loader.graph.nodes)
    if newer := sorted(f"{app}.{name}" for app, name in unknown if app in loader.migrated_apps):
        raise CommandError(
            f"This data is from a newer version of the game ({newer[0]}). Upgrade the game to use it."
        )
    return bool(executor.migration_plan(loader.graph.leaf_nodes()))


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    if connection.vendor == "sqlite":
        with _file_lock(settings.DATA_DIR / "database.lock"):
            yield
        return
    # The lock belongs to a transaction on a second connection, because PgBouncer can't keep a session's lock.
    with connection.Database.connect(**connection.get_connection_params()) as holder:  # type: ignore[attr-defined]
        holder.execute("SELECT pg_advisory_xact_lock(%s)", [_ADVISORY_LOCK])
        yield


@contextmanager
def _file_lock(path: Path) -> Iterator[None]:
    with path.open("wb") as file:
        locks.lock(file, locks.LOCK_EX)
        yield
