import io
import sys

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from rugby.clubs.models import UnfinishedImport
from rugby.clubs.ready_made_squads import load_starter_clubs
from rugby.failures import DatabaseCommand


def migrate_if_behind() -> None:
    """A host may run a command before ever serving the game, or before serving a new version of it."""
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", verbosity=0)
        load_starter_clubs()


class RosterCommand(DatabaseCommand):
    def prepare(self) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # whatever the locale, so that no name is lost
        migrate_if_behind()

    def warn_of_unfinished_imports(self) -> None:
        for unfinished in UnfinishedImport.objects.all():
            self.stderr.write(f"Warning: {unfinished}")
