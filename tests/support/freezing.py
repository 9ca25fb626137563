"""Stopping a server at the worst moment, on PostgreSQL."""

import signal
import time
from contextlib import contextmanager

from django.db import connection, transaction

from rugby.matches.models import Match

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
    with transaction.atomic(), connection.cursor() as cursor:
        list(match.select_for_update())
        ask()
        give_up_at = time.monotonic() + 1
        while time.monotonic() < give_up_at:
            cursor.execute("SELECT FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))")
            if cursor.rowcount:
                break
        server.process.send_signal(signal.SIGSTOP)
    time.sleep(0.1)
    with transaction.atomic():
        return not list(match.select_for_update(skip_locked=True))
