import io
import sqlite3
import sys
from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError, connection

from rugby.clubs.models import Club
from rugby.clubs.starters import load_starter_clubs


class DatabaseCommand(BaseCommand):
    """A database that is away, full or forbidden is the host's to put right, so it gets no traceback."""

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            self.prepare()
            return super().execute(*args, **options)
        except (DatabaseError, sqlite3.Error) as error:
            cause = str(error.__context__ or error).strip().partition("\n")[0]
            raise CommandError(f"DATABASE_URL: the database failed: {cause}") from error

    def prepare(self) -> None:
        """Whatever must come before the command's own work."""


class RosterCommand(DatabaseCommand):
    def prepare(self) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # whatever the locale, so that no name is lost
        if Club._meta.db_table not in connection.introspection.table_names():
            # A host may load a league before ever serving the game.
            call_command("migrate", verbosity=0)
            load_starter_clubs()
