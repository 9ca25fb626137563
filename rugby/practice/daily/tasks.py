"""The worker chooses the next days' challenges. It is asked to whenever somebody plays one."""

from datetime import date

from django.utils.crypto import salted_hmac
from django_tasks import task
from msgspec.structs import astuple

from rugby.practice.daily import challenges, days, selection
from rugby.practice.models import DailyChallenge
from rugby.worker.queue import ensure_queued

DAYS_AHEAD = 2


def prepare_next_days() -> None:
    for ahead in range(1, DAYS_AHEAD + 1):
        day = days.latest_begun() + ahead * days.DAY
        if _is_wanted(day):
            ensure_queued(choose_challenge, day.isoformat())


@task(priority=-40)
def choose_challenge(iso_day: str, *so_far: int) -> None:
    """One step of the search, which then queues the next."""
    day = date.fromisoformat(iso_day)
    if not _is_wanted(day):
        return
    # Admins can read a task's arguments, so the candidates follow from the server's secret key as well.
    seed = salted_hmac("daily challenge", iso_day, algorithm="sha256").hexdigest()
    found = selection.advance(selection.objective_on(day), seed, selection.Search(*so_far))
    if isinstance(found, selection.Search):
        choose_challenge.enqueue(iso_day, *astuple(found))
    elif _is_wanted(day):
        challenges.store(day, found)


def _is_wanted(day: date) -> bool:
    """Once a day has begun, somebody may have been shown its fallback."""
    return day > days.latest_begun() and not DailyChallenge.objects.filter(day=day).exists()
