import io
import sys

from django.core.management import call_command
from django.db import connection

from rugby.clubs.models import Club
from rugby.clubs.starters import load_starter_clubs
from rugby.failures import DatabaseCommand


class RosterCommand(DatabaseCommand):
    def prepare(self) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # whatever the locale, so that no name is lost
        if Club._meta.db_table not in connection.introspection.table_names():
            # A host may load a league before ever serving the game.
            call_command("migrate", verbosity=0)
            load_starter_clubs()
