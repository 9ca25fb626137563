"""A worker process. Its main thread starts each task on a thread, times it, and renews the heartbeat."""

import gc
import logging
import os
import secrets
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from queue import Empty, SimpleQueue

from django.db import close_old_connections, connection
from django.utils import timezone

from rugby.failures import OUTAGES, first_line
from rugby.worker import queue
from rugby.worker.fairness import RecentUse
from rugby.worker.mail import MAIL_QUEUE
from rugby.worker.models import HEARTBEAT, Worker

POLL_SECONDS = 0.25
REQUEUE_SECONDS = 10
# How long a stopping worker waits for its tasks. One that takes longer is run again, as after a kill.
GRACE_SECONDS = 5
# This gives it about a quarter of a core that a server also wants. With less, turns would wait for its locks.
NICENESS = 5

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Pool:
    queue_name: str | None  # one of the sending queues, or None for all the other queues
    threads: int
    time_limit: float  # in seconds, for one task


# A mail's limit allows for each step of SMTP to take almost all of EMAIL_TIMEOUT.
# A push message's allows for each of its service's addresses to time out in turn.
POOLS = (
    Pool(None, threads=1, time_limit=60),
    Pool(MAIL_QUEUE, threads=3, time_limit=300),
    Pool(queue.PUSH_QUEUE, threads=3, time_limit=300),
)


@dataclass(eq=False)
class _Attempt:
    stored: queue.StoredTask
    pool: Pool
    started_at: float = field(default_factory=time.monotonic)

    @property
    def seconds(self) -> float:
        return time.monotonic() - self.started_at


def tune_gc() -> None:
    """A simulated match keeps its events until it ends, which would set off one collection after another."""
    gc.freeze()
    gc.set_threshold(20_000)


class WorkerProcess:
    def __init__(self, requeue_lost: Callable[[], None]) -> None:
        self._requeue_lost = requeue_lost
        self._row = Worker(id=secrets.token_hex(8), host=socket.gethostname(), pid=os.getpid())
        self._running: set[_Attempt] = set()
        self._ended: SimpleQueue[_Attempt] = SimpleQueue()
        self._recent_use = RecentUse()
        self._next_heartbeat = self._next_requeue = 0.0
        self._stopping = self._waiting_for_database = False

    def run(self) -> None:
        """Until SIGINT, SIGTERM or `stop`."""
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: self.stop())
        if sys.platform != "win32":
            os.nice(max(NICENESS - os.nice(0), 0))
        tune_gc()
        while self._running or not self._stopping:
            if not self._stopping:
                self._enforce_time_limits()
                self._poll()
            with suppress(Empty):
                ended = self._ended.get(timeout=POLL_SECONDS)
                self._running.remove(ended)
                self._recent_use.add(ended.stored.queue_name, ended.seconds)
        with suppress(*OUTAGES):
            self._row.delete()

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

    def _poll(self) -> None:
        try:
            self._upkeep()
            if queue.due().exists():  # Usually nothing is, and this costs less than asking for each pool.
                for pool in POOLS:
                    self._fill(pool)
            self._waiting_for_database = False
        except OUTAGES as error:
            if not self._waiting_for_database:
                logger.warning("The worker is waiting for the database: %s", first_line(error))
            self._waiting_for_database = True
        finally:
            close_old_connections()

    def _upkeep(self) -> None:
        now = time.monotonic()
        if now >= self._next_heartbeat:
            self._row.seen_at = timezone.now()
            self._row.save()
            queue.requeue_abandoned(self._row.pk, [attempt.stored for attempt in self._running])
            self._next_heartbeat = now + HEARTBEAT.total_seconds()
        if now >= self._next_requeue:
            self._next_requeue = now + REQUEUE_SECONDS
            try:
                self._requeue_lost()
            except OUTAGES:
                raise
            except Exception:  # The tasks that are queued must still be run.
                logger.exception("The search for lost tasks failed")

    def _fill(self, pool: Pool) -> None:
        while sum(attempt.pool is pool for attempt in self._running) < pool.threads:
            if pool.queue_name:
                due = queue.due().filter(queue_name=pool.queue_name)
            else:
                due = queue.due().exclude(queue_name__in=queue.SENDING_QUEUES)
            if not (stored := queue.claim(self._row.pk, due, self._recent_use.seconds_by_queue())):
                return
            self._running.add(attempt := _Attempt(stored, pool))
            threading.Thread(target=self._run_task, args=[attempt], daemon=True).start()

    def _run_task(self, attempt: _Attempt) -> None:
        try:
            # If the task's ending can't be stored, `queue.requeue_abandoned` will put it back.
            with suppress(*OUTAGES):
                queue.run(attempt.stored)
        finally:
            self._ended.put(attempt)
            connection.close()

    def _enforce_time_limits(self) -> None:
        """Python can't end a thread, so the whole process starts afresh. That frees any lock it holds."""
        for attempt in self._running:
            if attempt.seconds > attempt.pool.time_limit and self._ended.empty():
                with suppress(*OUTAGES):
                    queue.time_out(attempt.stored, attempt.pool.time_limit)
                    self._row.delete()
                os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])
