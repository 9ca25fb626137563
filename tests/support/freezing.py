"""Stopping a server at the worst moment, on PostgreSQL."""

import signal
import time
from contextlib import contextmanager

from django.db import connection, transaction

from rugby.matches.models import Match
from tests.support.programs import wait_until

_ATTEMPTS = 30


@contextmanager
def frozen_holding(server, match_id, ask):
    """The server is stopped while it holds the match's row. `ask` sends it a command that takes the lock."""
    try:
        assert any(_freeze(server, match_id, ask) for _ in range(_ATTEMPTS)), "It never held the row."
        yield
    finally:
        server.process.send_signal(signal.SIGCONT)


def _freeze(server, match_id, ask):
    """It is made to wait for the row, stopped as it waits, and then given the row, unless it has given up."""
    server.process.send_signal(signal.SIGCONT)
    match = Match.objects.filter(pk=match_id)
    with transaction.atomic():
        list(match.select_for_update())
        ask()
        backend = blocked_backend(seconds=1)
        server.process.send_signal(signal.SIGSTOP)
    wait_until(lambda: not _is_running_a_statement(backend), "PostgreSQL to answer the frozen server")
    with transaction.atomic():
        return not list(match.select_for_update(skip_locked=True))


def blocked_backend(seconds):
    """The id of a PostgreSQL process that waits for a lock of ours, or None if none does in that time."""
    give_up_at = time.monotonic() + seconds
    with connection.cursor() as cursor:
        while time.monotonic() < give_up_at:  # With no pause, since a server waits only briefly each time.
            cursor.execute("SELECT pid FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))")
            if row := cursor.fetchone():
                return row[0]
    return None


def _is_running_a_statement(backend):
    with connection.cursor() as cursor:
        cursor.execute("SELECT FROM pg_stat_activity WHERE pid = %s AND state = 'active'", [backend])
        return bool(cursor.rowcount)
