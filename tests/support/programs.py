"""Finding, starting and stopping the programs that tests run on loopback."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 60  # seconds; only a failing test ever waits this long

# A run of its own for each test process, so that two don't choose the same port at the same moment.
_FIRST_PORT = 10_000 + os.getpid() % 110 * 200
_ports = itertools.cycle(range(_FIRST_PORT, _FIRST_PORT + 200))


def find_program(names, install, folders=()):
    """The path of the first of `names` that is installed. Without one the test is skipped."""
    search = os.pathsep.join([os.environ.get("PATH", ""), *map(str, folders)])
    for name in names:
        if path := shutil.which(name, path=search):
            return Path(path)
    return pytest.skip(f"{names[0]} was not found. To get it: {install}")


def free_port():
    """Below those that the system gives to clients, which could take it while its server is down."""
    while True:
        port = next(_ports)
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port


def wait_until(condition, what="the condition", seconds=PATIENCE):
    """Poll until `condition()` is true, and return what it gave."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.03)
    return result


class Program:
    """A server that can be stopped, killed and started again on the same port, with its files intact."""

    stop_signal = signal.SIGTERM

    def __init__(self, folder, port=None):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.port = port or free_port()
        self.process = None
        self._log = self.folder / f"{type(self).__name__.lower()}-{self.port}.log"

    def command(self):
        raise NotImplementedError

    def is_ready(self):
        raise NotImplementedError

    def options(self):
        """Further arguments for Popen."""
        return {}

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    @property
    def log(self):
        return self._log.read_text(errors="replace")

    def launch(self):
        """Start without waiting, so that several can start side by side."""
        if not self.running:
            with self._log.open("ab") as log:
                self.process = subprocess.Popen(
                    [str(part) for part in self.command()],
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=subprocess.STDOUT,
                    **({"cwd": self.folder} | self.options()),
                )
        return self

    def start(self):
        self.launch()
        wait_until(lambda: not self.running or self.is_ready(), f"{type(self).__name__} to start")
        assert self.running, f"{type(self).__name__} stopped as it started:\n{self.log}"
        return self

    def stop(self):
        if self.running:
            self.process.send_signal(self.stop_signal)
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(15)
        self.kill()

    def kill(self):
        """SIGKILL: no chance to tidy up."""
        if self.running:
            self.process.kill()
            self.process.wait()

    def restart(self):
        self.stop()
        return self.start()

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.kill()
            raise

    def __exit__(self, *_):
        self.stop()
