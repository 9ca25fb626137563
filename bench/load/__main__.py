"""Prints each figure beside its floor and its target, and exits with 1 if a target is missed."""

import argparse
import os
import resource
import signal
import subprocess
import sys
from pathlib import Path

import django
from rich.console import Console
from rich.table import Table

DATABASES = {"sqlite": "SQLite", "postgresql": "PostgreSQL and Redis"}
# These can drive another checkout's server. The rest use the ORM, so that checkout must run them itself.
COMPARING = ("cpu", "processes", "memory")


def main() -> int:
    # This process only sets matches up, so it takes the tests' throw-away data folder.
    os.environ.update(DJANGO_SETTINGS_MODULE="tests.settings", RUGBY_LOG_LEVEL="WARNING")
    django.setup()
    from bench.load import (
        bots,
        capacity,
        frozen_process,
        large_database,
        latency,
        memory,
        neighbours,
        processes,
        spectators,
        tournament,
        turn_cpu,
        worker,
    )
    from bench.load.servers import testbed

    measures = {
        m.__name__: m
        for m in (
            turn_cpu.cpu,
            latency.idle,
            capacity.busy,
            capacity.shared,
            processes.processes,
            memory.memory,
            spectators.crowd,
            large_database.history,
            latency.flat_out,
            neighbours.neighbours,
            frozen_process.frozen,
            worker.worker,
            tournament.tournament,
            bots.bots,
        )
    }
    parser = argparse.ArgumentParser(prog="python -m bench.load", description=__doc__)
    parser.add_argument("--database", choices=DATABASES, action="append", help="both by default")
    parser.add_argument("--measure", choices=measures, action="append", help="all by default")
    parser.add_argument(
        "--against", type=lambda text: Path(text).resolve(), metavar="CHECKOUT", help="measure that one too"
    )
    parser.add_argument("--matches", type=int, action="append", help="a load for `busy`; repeat it to rise")
    parser.add_argument("--minutes", type=float, default=30, help="the length of `memory`")
    arguments = parser.parse_args()
    if arguments.against and not (arguments.against / "manage.py").is_file():
        parser.error("--against takes the root of a checkout of this project")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers are stopped too
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_240), most_files))

    console, missed = Console(width=None if sys.stdout.isatty() else 150), False
    for database in arguments.database or DATABASES:
        table = Table("measure", "figure", "floor", "target", "", title=DATABASES[database])
        with testbed(database, arguments) as servers:
            for name in arguments.measure or measures:
                with console.status(f"{DATABASES[database]}: {name}"):
                    rows = measures[name](servers)
                for row in rows:
                    verdict = {True: "met", False: "MISSED", None: ""}[row.met]
                    table.add_row(row.measure, row.figure, row.floor, row.target, verdict)
                    missed |= row.met is False
        console.print(table)
        others = [f"--measure={name}" for name in arguments.measure or measures if name not in COMPARING]
        if arguments.against and others:
            console.print(f"The same measures, by {arguments.against.name}'s own benchmark:")
            command = [sys.executable, "-B", "-m", "bench.load", f"--database={database}", *others]
            subprocess.run(command, cwd=arguments.against, env=os.environ | {"PYTHONPATH": ""}, check=False)
    return int(missed)


sys.exit(main())
