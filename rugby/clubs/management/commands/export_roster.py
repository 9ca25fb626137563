from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from rugby.clubs.management.base import RosterCommand
from rugby.clubs.models import Club
from rugby.clubs.rosters import export
from rugby.clubs.rosters.messages import listed, quoted


class Command(RosterCommand):
    help = "Write a club's players as CSV on standard output, or to a CSV or XLSX file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--club", required=True, help="The club's name, in any letter case.")
        parser.add_argument("--output", type=Path, help="A file to write, ending in .csv or .xlsx.")

    def handle(self, *, club: str, output: Path | None, **_: Any) -> None:
        self.warn_of_unfinished_imports()
        if (found := Club.objects.named(club).first()) is None:
            names = list(Club.objects.values_list("name", flat=True))
            known = f"The clubs are {listed(names, 30)}." if names else "There are no clubs yet."
            raise CommandError(f"No club is called {quoted(club)}. {known}")
        if output is None:
            self.stdout.write(export.as_csv(found.players.all()), ending="")
            return
        if (kind := output.suffix.lower().removeprefix(".")) not in export.CONTENT_TYPES:
            raise CommandError("--output must end in .csv or .xlsx.")
        try:
            output.write_bytes(export.as_file(found.players.all(), kind))
        except OSError as error:
            raise CommandError(f"Can't write {output}: {error.strerror}.") from error
