"""The game's own server, run as a host runs it, and the way into its database from a test."""

import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

from asgiref.local import Local
from django.contrib.contenttypes.models import ContentType
from django.db import DatabaseError, connections
from django.db.backends.signals import connection_created

from rugby.hosting import environment
from rugby.worker.models import Worker
from tests.support.programs import PATIENCE, ROOT, Program
from tests.support.services import Postgres, Redis
from tests.support.visitors import Visitor

_HOST_SETTINGS = ("RUGBY_", "DATABASE_URL", "REDIS_URL", "EMAIL_", "DJANGO_SETTINGS_MODULE")
_FAULT = re.compile(r"^Traceback|^\S+ \S+ (ERROR|CRITICAL) ", re.MULTILINE)


def clean_environment():
    """This process's environment, without anything that configures the game."""
    dropped = (*_HOST_SETTINGS, "PYTHONDONTWRITEBYTECODE")  # the last only slows every start
    return {name: value for name, value in os.environ.items() if not name.startswith(dropped)}


class Server(Program):
    """`rugby serve` on a data folder. Keyword arguments in capitals are environment variables.

    A worker costs a second of CPU to start, so a server has none unless it is asked for.
    """

    rugby = (sys.executable, ROOT / "manage.py")

    def __init__(self, folder, port=None, worker=False, **variables):
        super().__init__(folder, port)
        self.worker = worker
        self.url = f"http://127.0.0.1:{self.port}"
        self.variables = {
            "DJANGO_SETTINGS_MODULE": "tests.settings",
            "RUGBY_TEST_SERVER": "1",
            "RUGBY_DATA_DIR": str(self.folder),
        } | variables

    @property
    def sqlite_file(self):
        return self.folder / "rugby.sqlite3"

    def command(self):
        return [*self.rugby, "serve", "--port", self.port, *([] if self.worker else ["--no-worker"])]

    def options(self):
        return {"env": clean_environment() | self.variables}

    def is_ready(self):
        try:
            return self.visitor().get("/healthz").status == 200
        except OSError:
            return False

    def visitor(self, **options):
        return Visitor(self.url, **options)

    def manage(self, *arguments, check=True, **options):
        """Run a `rugby` command with this server's settings, whether or not the server is running."""
        command = [str(part) for part in (*self.rugby, *arguments)]
        options = {"cwd": self.folder, "timeout": PATIENCE} | self.options() | options
        result = subprocess.run(command, capture_output=True, text=True, **options)
        assert not check or result.returncode == 0, result.stdout + result.stderr
        return result

    @contextmanager
    def logging_no_errors(self):
        start = len(self.log)
        yield
        written = self.log[start:]
        assert not _FAULT.search(written), f"The server logged an error:\n{written}"

    @contextmanager
    def orm(self):
        """Point this process's ORM, in every thread, at the server's database."""
        with mock.patch.dict(os.environ, DATABASE_URL=self.variables.get("DATABASE_URL", "")):
            config = environment.database(self.folder)
        config["OPTIONS"].pop("pool", None)
        opened = []

        def note(connection, **_):
            opened.append(connection)

        connection_created.connect(note)
        ContentType.objects.clear_cache()  # their ids differ from one database to the next
        with (
            mock.patch.object(connections, "settings", connections.configure_settings({"default": config})),
            mock.patch.object(connections, "_connections", Local(thread_critical=True)),
        ):
            try:
                yield
            finally:
                connection_created.disconnect(note)
                ContentType.objects.clear_cache()
                for connection in opened:
                    connection.inc_thread_sharing()
                    connection.close()


class WorkerProgram(Server):
    """`rugby worker` on a server's database."""

    def __init__(self, server):
        super().__init__(server.folder, **server.variables)

    def command(self):
        return [*self.rugby, "worker"]

    def is_ready(self):
        with suppress(DatabaseError):  # It may not have made the tables yet.
            return Worker.objects.filter(pid=self.process.pid).exists()
        return False


@dataclass
class Cluster:
    """Two server processes on one PostgreSQL database and one Redis."""

    servers: tuple[Server, Server]
    postgres: Postgres
    redis: Redis

    @classmethod
    def on(cls, folder, postgres, redis, **variables):
        variables.setdefault("REDIS_URL", redis.url)
        variables["DATABASE_URL"] = variables.get("DATABASE_URL") or postgres.new_database()
        return cls((Server(folder, **variables), Server(folder, **variables)), postgres, redis)

    def start(self):
        """Start whatever is not running."""
        self.postgres.start()
        self.redis.start()
        for server in [server.launch() for server in self.servers]:
            server.start()
        return self

    def stop(self):
        for server in self.servers:
            server.stop()


def copy_database(source: Path, target: Path):
    """Safe even while a server has either file open."""
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target, timeout=PATIENCE)) as new:
        old.backup(new)
