"""The task that writes a download. It does one match at a time, so that other tasks can run between."""

import logging
import zlib
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django_tasks import task

from rugby.accounts.models import Manager
from rugby.coaching.review.review import Review
from rugby.guards.spreadsheets import csv_text
from rugby.lobby.downloads.rows import rows_of
from rugby.lobby.models import Download, DownloadPart
from rugby.matches.models import Match, MatchReview, Seat
from rugby.matches.models.packing import FormatError
from rugby.matches.records.verification import DiffersError
from rugby.matches.reviews.tasks import make_review
from rugby.worker.fairness import manager_queue
from rugby.worker.queue import ensure_queued

KEPT_FOR = timedelta(days=7)

logger = logging.getLogger(__name__)


def finished_seats(manager_id: int) -> QuerySet[Seat]:
    """A retry, a lesson and a daily challenge are left out, as they are from a profile."""
    return Seat.objects.filter(manager=manager_id, match__finished_at__isnull=False, match__first_turn=0)


def unwritten_seats(manager_id: int) -> QuerySet[Seat]:
    return finished_seats(manager_id).filter(download_part=None)


def request_download(manager: Manager) -> int:
    """Have the worker write any of the manager's matches that it hasn't yet, and return how many."""
    with transaction.atomic():
        Download.objects.update_or_create(manager=manager, defaults={"asked_at": timezone.now()})
        if unwritten := unwritten_seats(manager.pk).count():
            ensure_queued(write_next_match.using(queue_name=manager_queue(manager.pk)), manager.pk)
    return unwritten


@task(priority=-25)  # The manager's own reviews and fixtures go first.
def write_next_match(manager_id: int) -> None:
    seat = unwritten_seats(manager_id).prefetch_related("match__seats").first()
    text = _text_of(seat) if seat else ""
    with transaction.atomic():
        if not Download.objects.filter(pk=manager_id).select_for_update().exists():
            return
        if seat:
            part = {"download_id": manager_id, "packed_rows": zlib.compress(text.encode())}
            DownloadPart.objects.get_or_create(seat=seat, defaults=part)
        if unwritten_seats(manager_id).exists():
            write_next_match.using(queue_name=manager_queue(manager_id)).enqueue(manager_id)


def forget_old() -> None:
    Download.objects.filter(asked_at__lt=timezone.now() - KEPT_FOR).delete()


def _text_of(seat: Seat) -> str:
    try:
        return csv_text(rows_of(seat, _review_of(seat.match)))
    except (DiffersError, FormatError) as error:
        logger.warning("Match %s is left out of a download: %s", seat.match_id, error)
        return ""


def _review_of(match: Match) -> Review | None:
    """Make the review if it is missing, as it is for a match that version 1.0.0 stored."""
    if not match.has_result:
        return None
    MatchReview.objects.get_or_create(match=match)
    make_review.call(match.pk)
    return MatchReview.objects.get(match=match).review
