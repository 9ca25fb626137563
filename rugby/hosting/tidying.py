"""Clearing out what nobody will come back for."""

import logging
from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db.models import Exists, OuterRef
from django.utils import timezone

from rugby.accounts.models import HeldName, Manager
from rugby.clubhouses import account_changes as clubhouses
from rugby.competitions import tidying as competitions
from rugby.guards import rate_limits
from rugby.guards.duplicate_forms import responses
from rugby.lobby.downloads import writing as downloads
from rugby.lobby.models import Seeker
from rugby.matches.live import threads
from rugby.matches.live.periodic import Periodic
from rugby.matches.models import Challenge, Occasion, Seat
from rugby.notices import sending as notices
from rugby.personal_data import writing as personal_data
from rugby.practice.lessons import progress as lessons
from rugby.rivals import direct_challenges, reports
from rugby.series.models import Series
from rugby.sharing import tasks as pictures
from rugby.worker import queue

# By then the guest's cookie has expired.
GUEST_DAYS = timedelta(seconds=settings.SESSION_COOKIE_AGE).days + 1
INTERVAL = timedelta(hours=1)

logger = logging.getLogger(__name__)


def tidy(guest_days: int = GUEST_DAYS) -> dict[str, int]:
    """Returns how many of each kind went."""
    now = timezone.now()
    live = Seat.objects.filter(manager=OuterRef("pk"), match__finished_at=None)
    # A series' match waits for ever, so it is the series that says whether the guest is still playing.
    in_a_series = Exists(Series.objects.in_use().filter(manager=OuterRef("pk")))
    playing = Exists(live.exclude(match__occasion=Occasion.SERIES)) | in_a_series
    idle = Manager.objects.filter(~playing, is_guest=True, last_seen__lt=now - timedelta(days=guest_days))
    # One at a time, so that no live match waits long for the database.
    guests = sum(bool(idle.filter(pk=pk).delete()[0]) for pk in list(idle.values_list("pk", flat=True)))
    rate_limits.forget_expired()
    HeldName.objects.filter(until__lt=now).delete()
    responses.forget_expired()
    lessons.forget_old_matches()
    downloads.forget_old()
    personal_data.forget_old()
    notices.forget_old()
    direct_challenges.withdraw_stale_notices()
    reports.forget_old()
    clubhouses.tidy()
    pictures.tidy()
    Seeker.objects.filter(seen_at__lt=now - INTERVAL).delete()
    return {
        "idle guests": guests,
        "dead challenges": Challenge.objects.dead().delete()[0],
        "abandoned competitions": competitions.tidy(),
        "expired sessions": Session.objects.filter(expire_date__lt=now).delete()[0],
        "finished tasks": queue.tidy(),
    }


def summary(cleared: dict[str, int]) -> str:
    return "Cleared " + ", ".join(f"{kind}: {count}" for kind, count in cleared.items())


async def _tidy_and_log() -> None:
    cleared = await threads.BACKGROUND.run(tidy)
    if any(cleared.values()):
        logger.info(summary(cleared))


HOURLY = Periodic(_tidy_and_log, every=INTERVAL.total_seconds(), timekeeper_only=True)
