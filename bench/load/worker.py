"""What a match costs after the final whistle: its review, its archive and its players' careers."""

from bench.load.results import Row, ms
from bench.load.servers import Testbed, process_seconds
from rugby.accounts.models import Manager
from rugby.worker.models import Worker
from tests.matches.helpers import finish, make_match
from tests.support.programs import wait_until
from tests.support.tasks import wait_for_tasks

MATCHES = 6


def worker(testbed: Testbed) -> list[Row]:
    def play() -> int:
        match = finish(make_match(Manager.objects.create_guest(), Manager.objects.create_guest()))
        wait_for_tasks()
        return match.turn

    with testbed.server() as server, server.orm():
        wait_until(Worker.objects.exists)
        pid = Worker.objects.get().pid
        play()  # to warm it up
        before = process_seconds(pid)
        turns = sum(play() for _ in range(MATCHES))
        spent = process_seconds(pid) - before
    return [
        Row("the worker's CPU for a finished match", f"{ms(spent / MATCHES)}, or {ms(spent / turns)} a turn")
    ]
