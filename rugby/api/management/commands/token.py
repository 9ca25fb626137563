from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import CommandError
from django.db import transaction
from django.template.defaultfilters import pluralize

from rugby.accounts.models import Manager
from rugby.accounts.names import fold, validate_printable
from rugby.api import bot_accounts
from rugby.api.models import Token
from rugby.clubs.management.base import migrate_if_behind
from rugby.failures import DatabaseCommand
from rugby.matches.refusal import RefusedError


class Command(DatabaseCommand):
    help = "Print a new token for the API, making a bot's account of that name if there is none."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="The account's username.")
        parser.add_argument("--revoke", action="store_true", help="Revoke all of its tokens instead.")

    def prepare(self) -> None:
        migrate_if_behind()

    def handle(self, name: str, revoke: bool, **_: Any) -> None:
        try:
            validate_printable(name)
            manager = Manager.objects.filter(folded_username=fold(name), is_guest=False).first()
            if revoke:
                self._revoke(name, manager)
            else:
                self._issue(name, manager)
        except ValidationError as error:
            raise CommandError(f"A bot can't be called {name!r}. {error.messages[0]}") from None
        except RefusedError as refusal:
            raise CommandError(f"{refusal} `rugby token {name} --revoke` revokes them all.") from None

    @transaction.atomic
    def _issue(self, name: str, manager: Manager | None) -> None:
        manager = manager or bot_accounts.create(name)
        _, secret = Token.objects.issue(manager)
        if not manager.is_bot:
            self.stderr.write(f"{manager} is a person's account, so this token can read but not play.")
        self.stdout.write(secret)

    def _revoke(self, name: str, manager: Manager | None) -> None:
        if manager is None:
            raise CommandError(f"There is no account called {name!r}.")
        revoked, _ = Token.objects.filter(manager=manager).delete()
        self.stdout.write(f"Revoked {revoked} token{pluralize(revoked)} of {manager}.")
