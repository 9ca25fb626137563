from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from django.db import transaction

from rugby.clubs.management.base import RosterCommand
from rugby.clubs.models import CLUB_NAME_LENGTH
from rugby.clubs.rosters import cells
from rugby.clubs.rosters.mistakes import RosterError
from rugby.clubs.rosters.plan import Plan
from rugby.clubs.rosters.reading import read_roster


class Command(RosterCommand):
    help = "Add and update players from a CSV or XLSX file. If the file has a mistake, nothing is stored."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--club", help='The club, which is made if it is new. Without it, a "club" column names them.'
        )
        parser.add_argument("--replace", action="store_true", help="Remove players who aren't in the file.")
        parser.add_argument("--dry-run", action="store_true", help="Show what would change; store nothing.")

    def handle(self, *, file: Path, club: str | None, replace: bool, dry_run: bool, **_: Any) -> None:
        try:
            club = None if club is None else cells.plain_name(club, CLUB_NAME_LENGTH)
            with file.open("rb") as content:
                roster = read_roster(content, with_clubs=club is None)
            with transaction.atomic():
                plan = Plan(roster, club, replace=replace)
                if not dry_run:
                    plan.apply()
        except OSError as error:
            raise CommandError(f"Can't read {file}: {error.strerror}.") from error
        except cells.CellError as error:
            raise CommandError(f"--club: {error}") from error
        except RosterError as error:
            raise CommandError(f"Nothing was imported from {file.name}.\n{error}") from error
        self._report(plan, dry_run)

    def _report(self, plan: Plan, dry_run: bool) -> None:
        for part in plan.clubs:
            self.stdout.write(str(part))
            if dry_run:
                for player in part.added:
                    self.stdout.write(f"  + {', '.join(map(str, player.facts().values()))}")
                for player, differences in part.changed:
                    self.stdout.write(f"  ~ {player}: {differences}")
                for player in part.removed:
                    self.stdout.write(f"  - {player}")
        for notice in plan.notices:
            self.stdout.write(f"Notice: {notice}")
        if dry_run:
            self.stdout.write("That was a dry run: nothing was stored.")
