"""A worker process: it runs one task at a time, while a second thread shows that it is alive."""

import gc
import logging
import os
import secrets
import signal
import socket
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import DatabaseError, InterfaceError, close_old_connections, connection
from django.utils import timezone

from rugby.failures import first_line
from rugby.worker import queue
from rugby.worker.models import HEARTBEAT, Worker

POLL_SECONDS = 0.5
# How long a stopping worker waits for its task. One that takes longer is run again, as after a kill.
GRACE_SECONDS = 5
# About a quarter of a core that a server also wants. With less, turns would wait for locks that it holds.
NICENESS = 5
_OUTAGES = (DatabaseError, InterfaceError)

logger = logging.getLogger(__name__)


def tune_gc() -> None:
    """A simulated match keeps its events until it ends, so Python would keep searching all of its memory."""
    gc.freeze()
    gc.set_threshold(20_000)


class WorkerProcess:
    def __init__(self) -> None:
        self._row = Worker(id=secrets.token_hex(8), host=socket.gethostname(), pid=os.getpid())
        self._stopping = False
        self._next_rescue = 0.0
        self._waiting_for_database = False

    def run(self) -> None:
        """Until SIGINT, SIGTERM or `stop`."""
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: self.stop())
        if sys.platform != "win32":
            os.nice(NICENESS)
        tune_gc()
        with self._heartbeat():
            while not self._stopping:
                if not self._take_a_task():
                    time.sleep(POLL_SECONDS)

    def stop(self) -> None:
        if not self._stopping:
            self._stopping = True
            out_of_time = threading.Timer(GRACE_SECONDS, os._exit, [0])
            out_of_time.daemon = True
            out_of_time.start()

    def stop_with_parent(self) -> None:
        """The parent holds the other end of standard input, which closes however the parent ends."""

        def watch() -> None:
            while os.read(sys.stdin.fileno(), 1):
                pass
            self.stop()

        threading.Thread(target=watch, daemon=True).start()

    def _take_a_task(self) -> bool:
        try:
            if time.monotonic() >= self._next_rescue:
                queue.rescue(self._row.pk)
                self._next_rescue = time.monotonic() + HEARTBEAT.total_seconds()
            if stored := queue.claim(self._row.pk):
                queue.run(stored)
        except _OUTAGES as error:
            if not self._waiting_for_database:
                logger.warning("The worker is waiting for the database: %s", first_line(error))
            self._waiting_for_database = True
            return False
        finally:
            close_old_connections()
        self._waiting_for_database = False
        return stored is not None

    @contextmanager
    def _heartbeat(self) -> Iterator[None]:
        over = threading.Event()

        def keep_beating() -> None:
            while not over.wait(HEARTBEAT.total_seconds()):
                with suppress(*_OUTAGES):
                    self._beat()
                close_old_connections()
            connection.close()

        self._beat()
        thread = threading.Thread(target=keep_beating, daemon=True)
        thread.start()
        try:
            yield
        finally:
            over.set()
            thread.join()
            with suppress(*_OUTAGES):
                self._row.delete()

    def _beat(self) -> None:
        self._row.seen_at = timezone.now()
        self._row.save()
