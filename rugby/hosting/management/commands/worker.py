import socket
from argparse import SUPPRESS, ArgumentParser
from typing import Any

from django.core.management.base import CommandError

from rugby.failures import DatabaseCommand
from rugby.hosting import startup
from rugby.hosting.lost_tasks import requeue_lost
from rugby.worker.models import Worker
from rugby.worker.process import WorkerProcess


class Command(DatabaseCommand):
    help = "Run slow work, such as mail and statistics. `serve` starts a worker by itself; several may run."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--check", action="store_true", help="start nothing; fail unless a worker runs on this machine"
        )
        parser.add_argument("--supervised", action="store_true", help=SUPPRESS)  # given by `serve`

    def handle(self, *args: Any, check: bool, supervised: bool, **options: Any) -> None:
        if check:
            startup.require_game()
            if not Worker.objects.alive().filter(host=socket.gethostname()).exists():
                raise CommandError("No worker is running on this machine.")
            return
        worker = WorkerProcess(requeue_lost)
        if supervised:
            worker.stop_with_parent()
        else:
            startup.require_database()
            startup.prepare_database()
            self.stdout.write("The worker is running. Ctrl-C stops it.")
            self.stdout.flush()
        startup.configure_timeouts()
        worker.run()
