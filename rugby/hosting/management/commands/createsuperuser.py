from django.contrib.auth.management.commands import createsuperuser

from rugby.failures import DatabaseCommand
from rugby.hosting import startup


class Command(DatabaseCommand, createsuperuser.Command):
    help = "Create an admin, who signs in at /admin/. The game need not have been served yet."

    def prepare(self) -> None:
        startup.require_database()
        startup.prepare_database()
