"""A filter for libraries that log the same fault again and again."""

import logging
import time

from rugby.failures import first_line

QUIET_SECONDS = 60


class OneLineAMinute(logging.Filter):
    """While Redis is away, its channel layer logs a traceback every second."""

    def __init__(self) -> None:
        super().__init__()
        self._quiet_until = 0.0

    def filter(self, record: logging.LogRecord) -> bool:
        from redis.exceptions import ConnectionError, TimeoutError  # loaded already, by whatever is logging

        error = record.exc_info[1] if record.exc_info else None
        if not isinstance(error, ConnectionError | TimeoutError | OSError):
            return True
        if time.monotonic() < self._quiet_until:
            return False
        self._quiet_until = time.monotonic() + QUIET_SECONDS
        record.levelno, record.levelname, record.exc_info = logging.WARNING, "WARNING", None
        record.msg, record.args = "Can't hear the other processes: %s", (first_line(error),)
        return True
