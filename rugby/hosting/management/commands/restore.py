import shutil
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection
from django.utils import timezone

from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from rugby.failures import DatabaseCommand
from rugby.hosting import backups, environment, startup
from rugby.matches.models import Match, Tick
from rugby.matches.play.timekeeper_election import DOWNTIME
from rugby.worker import queue
from rugby.worker.models import Worker


class Command(DatabaseCommand):
    help = "Put a backup into the database, which may be of either kind. Stop the server first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="made by `backup`, or - for standard input")
        parser.add_argument("--replace", action="store_true", help="discard the game that is there now")

    def handle(self, *args: Any, file: str, replace: bool, **options: Any) -> None:
        startup.require_database()
        with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as folder:
            copy = Path(folder) / "backup"
            self.fetch(file, copy)
            key = backups.check(copy)
            self.check_replaceable(replace)
            backups.restore(copy)
        Worker.objects.all().delete()  # Those in the backup are gone, and their tasks are to be run again.
        self.stdout.write(f"Restored {Manager.objects.count()} managers and {Match.objects.count()} matches.")
        if key != settings.SECRET_KEY and not environment.replace_secret_key(settings.DATA_DIR, key):
            self.stdout.write(
                "RUGBY_SECRET_KEY is not the key that the backup was made with. "
                "Unless you set that one, everybody is signed out and guests lose their matches."
            )

    def fetch(self, file: str, copy: Path) -> None:
        try:
            with sys.stdin.buffer if file == "-" else open(file, "rb") as source, copy.open("wb") as target:
                shutil.copyfileobj(source, target)
        except OSError as error:
            raise CommandError(f"Can't read {file}: {error.strerror}.") from None

    def check_replaceable(self, replace: bool) -> None:
        if not startup.has_tables():
            return
        if Tick.objects.filter(at__gt=timezone.now() - DOWNTIME).exists():
            raise CommandError("A server is using this database, or was a moment ago. Stop it and try again.")
        if Worker._meta.db_table in connection.introspection.table_names() and queue.is_busy():
            raise CommandError("A worker is running a task on this database. Stop it and try again.")
        made_here = (Manager.objects.all(), Match.objects.all(), Club.objects.filter(is_starter=False))
        if not replace and any(rows.exists() for rows in made_here):
            raise CommandError("This database has a game in it already. To discard that game, add --replace.")
