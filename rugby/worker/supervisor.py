"""Keeps a worker running beside a server, for as long as the server runs."""

import logging
import os
import subprocess
import sys
import threading
import time

RESTART_SECONDS = 1
LONGEST_RESTART_SECONDS = 60

logger = logging.getLogger(__name__)


class Supervisor:
    def __init__(self) -> None:
        self._stopping = threading.Event()
        self._lock = threading.Lock()  # so that no worker starts once `stop` has looked for one
        self._worker: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        threading.Thread(target=self._supervise, name="supervisor", daemon=True).start()

    def stop(self) -> None:
        with self._lock:
            self._stopping.set()
        if self._worker:
            self._worker.terminate()
            self._worker.wait()

    def _supervise(self) -> None:
        pause = RESTART_SECONDS
        while True:
            started = time.monotonic()
            ending = self._run_worker()
            if self._stopping.is_set():
                return
            if time.monotonic() - started > LONGEST_RESTART_SECONDS:
                pause = RESTART_SECONDS
            logger.warning("The worker %s, and will start again in %d s", ending, pause)
            self._stopping.wait(pause)
            # Back off, so that a worker that can't start doesn't take CPU from the matches.
            pause = min(2 * pause, LONGEST_RESTART_SECONDS)

    def _run_worker(self) -> str:
        """Returns how it ended."""
        with self._lock:
            if self._stopping.is_set():
                return "was not wanted"
            try:
                self._worker = subprocess.Popen(
                    [sys.executable, "-P", "-m", "rugby", "worker", "--supervised"],
                    env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
                    stdin=subprocess.PIPE,  # The worker stops when this closes, even if we are killed.
                    process_group=0,  # Ctrl-C is for the server, which then stops the worker.
                )
            except OSError as error:
                return f"could not start ({error.strerror})"
        with self._worker as worker:
            return f"stopped with status {worker.wait()}"
