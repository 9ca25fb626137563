from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from rugby.engine.dice import seed_hash
from rugby.matches.records import verification

DIFFERS, UNREADABLE, ONLY_DICE = 1, 2, 3


class Command(BaseCommand):
    help = (
        "Replay a match from its record.json. Exit 0 if it replays exactly, 1 if it differs, "
        "2 if it can't be read, and 3 if its dice are right but it was played under other rules."
    )
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            record = verification.read(file)
            verification.verify(record)
        except verification.UnreadableError as error:
            raise CommandError(error, returncode=UNREADABLE) from None
        except verification.DiffersError as error:
            raise CommandError(error, returncode=DIFFERS) from None
        for earlier in record.earlier_seeds:
            self.stdout.write(
                f"This is a retry, which counts for nothing. The turns before turn {earlier.before_turn} are "
                f"copies from a match whose seed has the hash {seed_hash(earlier.seed)}."
            )
        rolls = sum(len(event.rolls) for turn in record.turns[record.first_turn :] for event in turn.events)
        since = f" from turn {record.first_turn} on" if record.earlier_seeds else ""
        self.stdout.write(f"All {rolls} rolls{since} follow from the seed whose hash is {record.seed_hash}.")
        if reason := verification.why_not_replayable(record):
            raise CommandError(
                f"Only the dice of this match can be verified: {reason}.", returncode=ONLY_DICE
            )
        home, away = record.score
        self.stdout.write(f"All {len(record.turns) - 1} turns replay exactly, to {home}–{away}.")
