"""A job that a server repeats on its event loop. `hosting/background.py` lists and starts them all."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from rugby.failures import OUTAGES, first_line
from rugby.matches.play import timekeeper_election

logger = logging.getLogger(__name__)


class Periodic:
    """Runs `work` again `every` seconds after it ends or, when woken, as soon as `pause` seconds have passed.

    With `timekeeper_only`, a process that is not the elected timekeeper runs it only when woken.
    """

    def __init__(
        self,
        work: Callable[[], Awaitable[None]],
        *,
        every: float,
        pause: float = 0,
        timekeeper_only: bool = False,
    ) -> None:
        self._work, self._every, self._pause, self._timekeeper_only = work, every, pause, timekeeper_only
        self._woken = asyncio.Event()
        self._in_outage = False

    def wake(self) -> None:
        """Call this on the event loop. A run that is under way is followed by one more."""
        self._woken.set()

    async def run_forever(self) -> None:
        while True:
            if self._woken.is_set() or timekeeper_election.is_timekeeper or not self._timekeeper_only:
                self._woken.clear()
                await self._run_once()
            with suppress(TimeoutError):
                async with asyncio.timeout(self._every):
                    await asyncio.sleep(self._pause)
                    await self._woken.wait()

    async def _run_once(self) -> None:
        name = f"{self._work.__module__}.{self._work.__name__}"
        try:
            await self._work()
            self._in_outage = False
        except OUTAGES as error:
            if not self._in_outage:
                logger.warning("Waiting for the database to run %s: %s", name, first_line(error))
            self._in_outage = True
        except Exception:
            logger.exception("The background job %s failed and will run again", name)
