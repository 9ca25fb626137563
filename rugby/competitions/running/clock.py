"""Every server process looks each second for competitions with a result to count or something due."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta

from channels.db import DatabaseSyncToAsync
from django.db import InterfaceError, OperationalError
from django.db.models import Q

from rugby.competitions.models import Competition, Fixture
from rugby.competitions.running.live_fixtures import count_ended
from rugby.competitions.running.locked_competition import server_time

LOOK_SECONDS = 1
_SET_ASIDE = timedelta(minutes=1)
_OUTAGES = (OperationalError, InterfaceError)

logger = logging.getLogger(__name__)
_woken: asyncio.Event | None = None


async def keep_competitions() -> None:
    global _woken
    _woken, loop = asyncio.Event(), asyncio.get_running_loop()
    # A thread of its own, since it may wait for a row, and sockets are admitted on Channels' one.
    thread = ThreadPoolExecutor(1, "competitions")
    look = DatabaseSyncToAsync(needing_attention, thread_sensitive=False, executor=thread)
    attend = DatabaseSyncToAsync(_attend, thread_sensitive=False, executor=thread)
    resting: dict[str, float] = {}  # those that failed, until when
    while True:
        _woken.clear()
        resting = {pk: until for pk, until in resting.items() if until > loop.time()}
        with suppress(*_OUTAGES):  # The matches' own clock reports an outage.
            for competition_id in await look() - resting.keys():
                if not await attend(competition_id):
                    resting[competition_id] = loop.time() + _SET_ASIDE.total_seconds()
        with suppress(TimeoutError):
            await asyncio.wait_for(_woken.wait(), LOOK_SECONDS)


def wake() -> None:
    """On the event loop: look now, and not in a second."""
    if _woken is not None:
        _woken.set()


def needing_attention() -> set[str]:
    now, downtime = server_time()
    ended = Fixture.objects.filter(
        Q(match=None) | Q(match__finished_at__isnull=False), stage=Fixture.Stage.LIVE
    )
    # One that is owed downtime is given it at once, so that its page shows the deadline that stands.
    due = Competition.objects.filter(Q(due_at__lte=now) | Q(due_at__gt=now, downtime_seen__lt=downtime))
    return {*ended.order_by().values_list("competition", flat=True), *due.values_list("pk", flat=True)}


def _attend(competition_id: str) -> bool:
    try:
        count_ended(competition_id)
    except _OUTAGES:
        raise
    except Exception:
        logger.exception("Competition %s can't go on, and is set aside", competition_id)
        return False
    return True
