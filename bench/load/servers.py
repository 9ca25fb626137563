"""The servers under test: the game with its real settings, and a bare echo server to compare it with."""

import socket
import sys
import tempfile
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from tests.support.programs import ROOT, Program
from tests.support.servers import Server
from tests.support.services import Postgres, Redis


class EchoServer(Program):
    def command(self) -> list[object]:
        return [
            sys.executable,
            "-m",
            "daphne",
            "-v",
            0,
            "-p",
            self.port,
            "bench.load.echo_server:application",
        ]

    def options(self) -> dict[str, object]:
        return {"cwd": ROOT}

    def is_ready(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class DurablePostgres(Postgres):
    def command(self) -> list[object]:
        """The tests' runs without fsync. A host's doesn't."""
        return [*super().command(), "-c", "fsync=on"]


class Checkout(Server):
    """`rugby serve` from any copy of the project."""

    def __init__(self, root: Path, like: Server) -> None:
        super().__init__(like.folder, worker=like.worker, **like.variables)
        self.variables |= {"PYTHONPATH": str(root), "PYTHONDONTWRITEBYTECODE": "1"}
        self.rugby = (sys.executable, root / "manage.py")


@dataclass
class Testbed:
    """Makes servers on one kind of database. Each is a context manager, so none outlives its measure."""

    folder: Path
    options: Namespace  # of the command line
    postgres: Postgres | None = None
    redis: Redis | None = None
    _numbers = count()

    def server(self, *, worker: bool = True) -> Server:
        """On an empty database of its own."""
        variables = {"DJANGO_SETTINGS_MODULE": "rugby.settings"}
        if self.postgres and self.redis:
            variables |= {"DATABASE_URL": self.postgres.new_database(), "REDIS_URL": self.redis.url}
        return Server(self.folder / f"server-{next(self._numbers)}", worker=worker, **variables)

    def versions(self) -> dict[str, Path]:
        """The root of this checkout and of any other that it is compared with, by name."""
        against = self.options.against
        return {"this version": ROOT} | ({against.name: against} if against else {})

    def echo_server(self) -> EchoServer:
        return EchoServer(self.folder)


def another_process(server: Server) -> Server:
    """A second process on the same database."""
    return Server(server.folder, **server.variables)


@contextmanager
def testbed(database: str, options: Namespace) -> Iterator[Testbed]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="rugby-load-")))
        if database == "sqlite":
            yield Testbed(folder, options)
        else:
            yield Testbed(
                folder, options, stack.enter_context(DurablePostgres()), stack.enter_context(Redis(folder))
            )


def resident_kb(program: Program) -> int:
    """Without the pages of mapped files, which the kernel drops and reads again as it likes."""
    status = Path(f"/proc/{program.process.pid}/status").read_text()
    return int(status.split("RssAnon:")[1].split()[0])


def cpu_seconds(program: Program) -> float:
    return process_seconds(program.process.pid)


def process_seconds(pid: int) -> float:
    """Of all its threads, in the kernel too. This is how Linux numbers a process's CPU clock."""
    return time.clock_gettime(~pid << 3 | 2)


def children_seconds(program: Program) -> dict[int, float]:
    """By process id. PostgreSQL has a child for each connection."""
    pid, spent = program.process.pid, {}
    for child in map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split()):
        with suppress(OSError):
            spent[child] = process_seconds(child)
    return spent
