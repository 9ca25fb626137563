"""A service that is away, full or forbidden is the host's to put right: they get a line, not a traceback."""

import sqlite3
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError


def first_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__


class DatabaseCommand(BaseCommand):
    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            self.prepare()
            return super().execute(*args, **options)
        except (DatabaseError, sqlite3.Error) as error:
            cause = first_line(error.__context__ or error)
            raise CommandError(f"DATABASE_URL: the database failed: {cause}") from error

    def prepare(self) -> None:
        """Whatever must come before the command's own work."""
