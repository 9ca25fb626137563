"""Compare and swap: write to a match's rows, all or nothing, only if its version is still the one expected.

Every call of a live match comes this way, so it speaks to the driver itself, outside any transaction of
Django's.
"""

from functools import cache, lru_cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper

from rugby.matches.models.match import Match, Seat
from rugby.matches.models.prepared import Statement

_SEATS = f"""
    SELECT seat.revision AS of_seat, game.revision AS of_match
    FROM {Seat._meta.db_table} seat JOIN {Match._meta.db_table} game ON game.id = seat.match_id
    WHERE game.id = %s
"""
_VERSION = "sum(of_seat) + max(of_match)"
_PAGES_BEFORE_A_CHECKPOINT = 10_000
_PREPARE_AFTER = 5  # psycopg's own default, which Django turns off


def write_if_current(
    database: BaseDatabaseWrapper, match_id: str, version: int, statements: list[Statement]
) -> bool:
    """The statements are those of `prepared.update` and `prepared.insert`. No two may touch one row."""
    if database.connection is None:
        database.ensure_connection()
    write = _on_postgresql if database.vendor == "postgresql" else _on_sqlite
    with database.wrap_database_errors:
        return write(database.connection, match_id, version, statements)


def impatient_connection() -> BaseDatabaseWrapper | None:
    """One for the event loop, which fails at once if another is writing. Only SQLite can give one.

    Its commits don't wait for the disk, and take less time than handing them to a thread would.
    """
    database = connections.create_connection(DEFAULT_DB_ALIAS)
    if database.vendor != "sqlite":
        return None
    with database.cursor() as cursor:
        cursor.execute("PRAGMA busy_timeout = 0")
        # A checkpoint does wait for the disk. The tick's commits come to one long before this would.
        cursor.execute(f"PRAGMA wal_autocheckpoint = {_PAGES_BEFORE_A_CHECKPOINT}")
    return database


def _on_sqlite(driver: Any, match_id: str, version: int, statements: list[Statement]) -> bool:
    with driver:  # commits, or rolls back after an error
        driver.execute("BEGIN IMMEDIATE")
        if driver.execute(_for_sqlite(f"SELECT {_VERSION} FROM ({_SEATS})"), [match_id]).fetchall() != [
            (version,)
        ]:
            return False
        for text, values in statements:
            driver.execute(_for_sqlite(text), values)
    return True


def _on_postgresql(driver: Any, match_id: str, version: int, statements: list[Statement]) -> bool:
    text = _as_one_statement(*[text for text, _ in statements])
    values = [match_id, version, *[value for _, values in statements for value in values]]
    return bool(_cursor(driver).execute(text, values, prepare=True).rowcount)


@lru_cache(maxsize=8)
def _cursor(driver: Any) -> Any:
    """Django's would put the values into the text, which PostgreSQL must then plan afresh each time."""
    from psycopg import Cursor

    driver.prepare_threshold = _PREPARE_AFTER
    return Cursor(driver)


@cache
def _for_sqlite(text: str) -> str:
    return text.replace("%s", "?")


@cache
def _as_one_statement(*writes: str) -> str:
    """It is one round trip, so a process that freezes holds no lock. Nor does it wait for anyone else's."""
    parts = [
        f"held AS ({_SEATS} FOR NO KEY UPDATE SKIP LOCKED)",
        f"unchanged AS (SELECT FROM held HAVING count(*) = 2 AND {_VERSION} = %s)",
    ]
    for number, text in enumerate(writes):
        into, is_insert, values = text.partition(" VALUES (")
        if is_insert:
            parts.append(f"part_{number} AS ({into} SELECT {values.removesuffix(')')} FROM unchanged)")
        else:
            parts.append(f"part_{number} AS ({text} AND EXISTS (SELECT FROM unchanged))")
    return f"WITH {', '.join(parts)} SELECT FROM unchanged"
