import shutil
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError

from rugby.failures import DatabaseCommand
from rugby.hosting import backups, startup


class Command(DatabaseCommand):
    help = "Save the whole game to one new file. The server may keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="where to write it, or - for standard output")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        startup.require_game()
        if file != "-" and Path(file).exists():
            raise CommandError(f"{file} exists already. Choose another name.")
        # It is written beside the file and then renamed, so a failure leaves no partial backup.
        beside = settings.DATA_DIR if file == "-" else Path(file).absolute().parent
        try:
            with tempfile.TemporaryDirectory(dir=beside) as folder:
                self.write_backup(Path(folder).absolute() / "draft", file)
        except OSError as error:
            raise CommandError(f"Can't write {file}: {error.strerror}.") from None

    def write_backup(self, draft: Path, file: str) -> None:
        backups.write(draft)
        if file == "-":
            with draft.open("rb") as content:
                shutil.copyfileobj(content, sys.stdout.buffer)
        else:
            draft.chmod(0o600)
            draft.rename(file)
            self.stdout.write(f"Saved the game to {file}. Keep it private: it holds sessions and dice seeds.")
