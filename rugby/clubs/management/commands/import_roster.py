from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from rugby.clubs.management.base import RosterCommand
from rugby.clubs.models import CLUB_NAME_LENGTH
from rugby.clubs.rosters import cells
from rugby.clubs.rosters.encodings import EncodingOption, UnconfirmedEncodingError
from rugby.clubs.rosters.import_warnings import warnings_for
from rugby.clubs.rosters.messages import RosterError, rows_named
from rugby.clubs.rosters.plan import Plan
from rugby.clubs.rosters.reading import read_roster
from rugby.clubs.rosters.roster import Roster
from rugby.clubs.rosters.storing import PartlyStoredError, store
from rugby.clubs.rosters.team_choice import ManyTeamsError

_MOST_ENCODINGS_SHOWN = 6


class Command(RosterCommand):
    help = "Add and update players from a CSV or XLSX file. If the file has a mistake, nothing is stored."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--club", help='The club, which is made if it is new. Without it, a "club" column names them.'
        )
        parser.add_argument("--replace", action="store_true", help="Remove players who aren't in the file.")
        parser.add_argument("--dry-run", action="store_true", help="Show what would change; store nothing.")
        parser.add_argument("--team", help="Read only the rows of this team, club or country.")
        parser.add_argument(
            "--encoding", type=_encoding, help="For a CSV file that is neither Unicode nor Windows-1252."
        )
        parser.add_argument(
            "--rename",
            metavar="ROWS",
            type=_rows,
            default=frozenset(),
            help='Rows (2,5 or "all") that rename the player whom they resemble, and keep the career.',
        )

    def handle(self, *, file: Path, club: str | None, replace: bool, dry_run: bool, **options: Any) -> None:
        other_encodings: list[EncodingOption] = []
        try:
            club = None if club is None else cells.plain_name(club, CLUB_NAME_LENGTH)
            with file.open("rb") as content:
                roster = read_roster(
                    content, with_clubs=club is None, team=options["team"], encoding=options["encoding"]
                )
            other_encodings = [] if options["encoding"] else roster.encodings[1:]
            plan = _plan(roster, club, replace, options["rename"])
            warnings = warnings_for(plan)
            if not dry_run:
                store(plan)
        except PartlyStoredError as error:
            raise CommandError(str(error)) from error
        except OSError as error:
            raise CommandError(f"Can't read {file}: {error.strerror}.") from error
        except cells.CellError as error:
            raise CommandError(f"--club: {error}") from error
        except UnconfirmedEncodingError as error:
            advice = "Run it again with the --encoding that gives the right names, or save it as CSV UTF-8."
            raise _nothing_imported(file, str(error), *_describe(error.options), advice) from error
        except ManyTeamsError as error:
            raise _nothing_imported(file, f"{error} Give it as --team.") from error
        except RosterError as error:
            raise _nothing_imported(file, *error.mistakes, *_describe(other_encodings)) from error
        self._report(plan, dry_run)
        for line in (*(f"Warning: {warning}" for warning in warnings), *_describe(other_encodings)):
            self.stdout.write(line)
        self.warn_of_unfinished_imports()
        if dry_run:
            self.stdout.write("That was a dry run: nothing was stored.")

    def _report(self, plan: Plan, dry_run: bool) -> None:
        for part in plan.clubs:
            self.stdout.write(str(part))
            if dry_run:
                for player in part.added:
                    self.stdout.write(
                        f"  + {', '.join(map(str, player.facts().values()))} ({player.spoken_of_as})"
                    )
                for player, differences in part.changed:
                    self.stdout.write(f"  ~ {player}: {differences}")
                for player in part.removed:
                    self.stdout.write(f"  - {player}")
        for notice in plan.notices:
            self.stdout.write(f"Notice: {notice}")
        for rename in plan.possible_renames:
            if not rename.accepted:
                self.stdout.write(
                    f"Notice: {rename.new_name} may be {rename.old_name}, but counts as new. "
                    f"To rename instead, add row {rename.row} to --rename."
                )


def _plan(roster: Roster, club: str | None, replace: bool, rows: frozenset[int] | None) -> Plan:
    renames = frozenset(entry.row for entry in roster.entries) if rows is None else rows
    plan = Plan(roster, club, replace=replace, renames=renames)
    if rows and (unknown := rows - {entry.row for entry in roster.entries}):
        raise RosterError(f"--rename: there is no player in {rows_named(sorted(unknown))}.")
    return plan


def _nothing_imported(file: Path, *lines: str) -> CommandError:
    return CommandError("\n".join([f"Nothing was imported from {file.name}.", *lines]))


def _describe(options: list[EncodingOption]) -> list[str]:
    return [
        f"With --encoding {name}, the file gives {sample}."
        for name, sample in options[:_MOST_ENCODINGS_SHOWN]
    ]


def _encoding(name: str) -> str:
    try:
        b"a".decode(name, errors="replace")
    except (LookupError, ValueError):
        raise ArgumentTypeError(f"{name!r} is not an encoding. Try windows-1252 or mac-roman.") from None
    return name


def _rows(text: str) -> frozenset[int] | None:
    """None stands for all."""
    try:
        return None if text == "all" else frozenset(map(int, text.split(",")))
    except ValueError:
        raise ArgumentTypeError('give rows with commas between them, or "all".') from None
