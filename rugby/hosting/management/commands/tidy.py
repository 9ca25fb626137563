from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError

from rugby.failures import DatabaseCommand
from rugby.hosting import startup, tidying

LONGEST_WAIT = 36_500


class Command(DatabaseCommand):
    help = "Delete idle guests, dead challenges, expired sessions and finished tasks. Servers do so hourly."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--guest-days",
            type=int,
            default=tidying.GUEST_DAYS,
            help="how long a guest must have been away (default: %(default)s)",
        )

    def handle(self, *args: Any, guest_days: int, **options: Any) -> None:
        if not 1 <= guest_days <= LONGEST_WAIT:
            raise CommandError(f"--guest-days must be from 1 to {LONGEST_WAIT}, not {guest_days}.")
        startup.require_game()
        self.stdout.write(tidying.summary(tidying.tidy(guest_days)))
