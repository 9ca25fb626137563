"""PostgreSQL, PgBouncer and Redis, each a private instance on loopback."""

import itertools
import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psycopg
import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from tests.support.programs import Program, find_program


def postgres_program(name):
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    return find_program([name], "apt install postgresql, or brew install postgresql", debian)


class Postgres(Program):
    stop_signal = signal.SIGINT  # a "fast" shutdown, which doesn't wait for clients to leave

    def __init__(self):
        self._postgres, initdb = postgres_program("postgres"), postgres_program("initdb")
        super().__init__(tempfile.mkdtemp(prefix="rugby-postgres-"))
        self._numbers = itertools.count()
        if user := self.options().get("user"):
            shutil.chown(self.folder, user)
        command = [
            initdb,
            "-D",
            "data",
            "-U",
            "rugby",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--no-locale",
            "--no-sync",
        ]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True, **self.options())

    def options(self):
        # PostgreSQL refuses to run as root.
        return {"user": "nobody"} if os.geteuid() == 0 else {}

    def command(self):
        # Without fsync a commit still outlives the process, which is all that a test can kill.
        return [self._postgres, "-D", "data", "-h", "127.0.0.1", "-p", self.port, "-k", "", "-c", "fsync=off"]

    def is_ready(self):
        try:
            self.execute("SELECT 1")
        except psycopg.OperationalError:
            return False
        return True

    def kill(self):
        """An immediate shutdown of every backend, after which PostgreSQL recovers as from a crash."""
        if self.running:
            self.process.send_signal(signal.SIGQUIT)
            self.process.wait()

    def url(self, database):
        return f"postgres://rugby@127.0.0.1:{self.port}/{database}"

    def execute(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def new_database(self, copy_of="template1"):
        """The DATABASE_URL of an empty database, or of a copy of the one at another URL."""
        name = f"rugby_{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {copy_of.rpartition('/')[2]}")
        return self.url(name)

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)


class PgBouncer(Program):
    """In transaction mode, with so few connections to PostgreSQL that its clients must share them."""

    def __init__(self, postgres):
        install = "apt install pgbouncer, or brew install pgbouncer"
        self._program, self._postgres = find_program(["pgbouncer"], install, ["/usr/sbin"]), postgres
        super().__init__(postgres.folder)
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=rugby\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\ndefault_pool_size = 4\nserver_round_robin = 1\n"
        )

    def options(self):
        return self._postgres.options()

    def command(self):
        return [self._program, "pgbouncer.ini"]

    def is_ready(self):
        return "process up" in self.log

    def url(self, direct_url):
        return direct_url.replace(f":{self._postgres.port}/", f":{self.port}/")


class Redis(Program):
    def __init__(self, folder):
        install = "apt install redis-server, or brew install redis"
        self._program = find_program(["redis-server", "valkey-server"], install)
        super().__init__(folder)
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        return [self._program, "--bind", "127.0.0.1", "--port", self.port, "--save", ""]

    def is_ready(self):
        try:
            with redis.Redis.from_url(self.url, retry=Retry(NoBackoff(), 0)) as client:
                return client.ping()
        except redis.ConnectionError:
            return False
