"""Django's PostgreSQL backend, with timeouts that keep a frozen process from holding up the others.

The timeouts are set in each transaction and never for the session, because behind PgBouncer in transaction
mode a session is shared with other clients.
"""

from typing import Any

from django.db.backends.postgresql import base

# PostgreSQL ends a session that is idle inside a transaction for this long, which releases its locks.
IDLE_IN_TRANSACTION_MS = 3000


class DatabaseWrapper(base.DatabaseWrapper):
    # Servers and workers turn this on. A migration or a restore may rightly pause longer between statements.
    short_timeouts = False
    lock_timeout_ms: int | None = None  # `matches/live/threads.py` sets it for each job
    # Django has these, and its type stubs don't.
    pool: Any
    Database: Any

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if self.pool and not self.pool.get_stats()["pool_available"]:
            # Fail at once if PostgreSQL is down. The pool would wait for its whole timeout.
            self.Database.connect(**conn_params).close()
        return super().get_new_connection(conn_params)

    def _start_transaction_under_autocommit(self) -> None:
        """`atomic` calls this, if a backend has it, to begin a transaction. It takes one round trip."""
        begin = "BEGIN"
        if self.short_timeouts:
            begin += f"; SET LOCAL idle_in_transaction_session_timeout = {IDLE_IN_TRANSACTION_MS}"
        if self.lock_timeout_ms:
            begin += f"; SET LOCAL lock_timeout = {self.lock_timeout_ms}"
        with self.cursor() as cursor:
            cursor.execute(begin)
