"""The background job that finds competitions with a result to count or something due, and moves them on."""

import logging
import time

from django.db.models import Q

from rugby.competitions.models import Competition, Fixture
from rugby.competitions.running.live_fixtures import count_ended
from rugby.competitions.running.working_copy import server_time
from rugby.failures import OUTAGES
from rugby.matches.live import threads
from rugby.matches.live.periodic import Periodic

_RETRY_BROKEN_AFTER_SECONDS = 60

logger = logging.getLogger(__name__)
_broken_until: dict[str, float] = {}


async def advance_competitions() -> None:
    for competition_id in await threads.BACKGROUND.run(needing_attention):
        if _broken_until.get(competition_id, 0) > time.monotonic():
            continue
        try:
            await threads.BACKGROUND.run(count_ended, competition_id)
        except OUTAGES:
            raise
        except Exception:
            logger.exception("Competition %s can't go on, and is set aside", competition_id)
            _broken_until[competition_id] = time.monotonic() + _RETRY_BROKEN_AFTER_SECONDS


def needing_attention() -> set[str]:
    now, downtime = server_time()
    ended = Fixture.objects.filter(
        Q(match=None) | Q(match__finished_at__isnull=False), stage=Fixture.Stage.LIVE
    )
    # After downtime, extend deadlines at once, so that pages show the new ones.
    due = Competition.objects.filter(Q(due_at__lte=now) | Q(due_at__gt=now, downtime_seen__lt=downtime))
    return {*ended.order_by().values_list("competition", flat=True), *due.values_list("pk", flat=True)}


JOB = Periodic(advance_competitions, every=1, timekeeper_only=True)
