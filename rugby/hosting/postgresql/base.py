from typing import Any
from weakref import WeakSet

from django.db.backends.postgresql import base

# A process that has frozen inside a transaction would hold its rows for as long as it slept.
# PostgreSQL ends such a session after this long, and the process finds out when it wakes.
IDLE_IN_TRANSACTION_SECONDS = 3


class DatabaseWrapper(base.DatabaseWrapper):
    # Servers and workers set this. A migration or a restore may rightly think for longer between statements.
    hurried = False
    # Django has these, and its type stubs don't.
    pool: Any
    Database: Any
    _told_to_hurry: WeakSet[Any] = WeakSet()

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if self.pool and not self.pool.get_stats()["pool_available"]:
            # The pool would wait its whole timeout, not knowing a busy server from one that is down.
            self.Database.connect(**conn_params).close()
        connection = super().get_new_connection(conn_params)
        if self.hurried and connection not in self._told_to_hurry:
            self._hurry(connection)
        return connection

    def _hurry(self, connection: Any) -> None:
        try:
            connection.execute(f"SET idle_in_transaction_session_timeout = '{IDLE_IN_TRANSACTION_SECONDS}s'")
            connection.commit()
        except self.Database.Error:
            if self.pool:
                self.pool.putconn(connection)  # It died while it lay idle, and the pool makes another.
            raise
        self._told_to_hurry.add(connection)
