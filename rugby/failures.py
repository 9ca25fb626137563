"""Failures of the database and other services, which a host is told of in one line and not a traceback."""

import sqlite3
import time
from typing import Any, Literal

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError, InterfaceError, InternalError, OperationalError

# The database is unreachable, locked, full or read-only, or has ended the session. Any other error is a bug.
OUTAGES = (OperationalError, InterfaceError, InternalError)

# PostgreSQL's codes for a full disk, a failing one, and a database that is read-only.
_CANNOT_WRITE = ("53100", "58030", "25006")
_SQLITE_CANNOT_WRITE = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)
_REMEMBERED_SECONDS = 10
_last_refused_write: tuple[float, str] | None = None


def note_refused_write(error: BaseException) -> None:
    """Remember a database error, if it means that nothing can be stored."""
    global _last_refused_write
    cause = error.__cause__
    # The higher bytes of SQLite's code only say which step failed.
    sqlite_code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
    if sqlite_code in _SQLITE_CANNOT_WRITE or getattr(cause, "sqlstate", None) in _CANNOT_WRITE:
        _last_refused_write = time.monotonic(), first_line(error)


def write_refused_lately() -> str | None:
    """The cause, if this process has had one."""
    if _last_refused_write and time.monotonic() - _last_refused_write[0] < _REMEMBERED_SECONDS:
        return _last_refused_write[1]
    return None


def first_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__


class DatabaseCommand(BaseCommand):
    # They import every page, which only `serve` has a use for.
    requires_system_checks: list[str] | Literal["__all__"] = []

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            self.prepare()
            return super().execute(*args, **options)
        except (DatabaseError, sqlite3.Error) as error:
            cause = first_line(error.__context__ or error)
            raise CommandError(f"DATABASE_URL: the database failed: {cause}") from error

    def prepare(self) -> None:
        """Whatever must come before the command's own work."""
