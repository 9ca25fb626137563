"""Working out a review, which is the worker's job, and asking for one."""

import logging

from django_tasks import task

from rugby.coaching.review.review import ManagerReview, Review, review
from rugby.engine.team import Side
from rugby.matches.models import Match, MatchReview, Occasion, Seat
from rugby.matches.models.packing import REVIEW, FormatError
from rugby.matches.records.verification import DiffersError
from rugby.matches.reviews.called_turns import called_turns
from rugby.worker.fairness import manager_queue
from rugby.worker.queue import ensure_queued

# With fewer calls of a manager's own, their accuracy says too little to go on a profile.
CALLS_FOR_A_PROFILE = 10

logger = logging.getLogger(__name__)


def request_review(match_id: str, queue_name: str = "") -> MatchReview:
    """For a match with a result. It goes in the queue of whoever asks, or else of one of its managers."""
    stored, _ = MatchReview.objects.get_or_create(match_id=match_id)
    if stored.status == MatchReview.Status.QUEUED:
        managers = Seat.objects.filter(match=match_id).exclude(manager=None).values_list("manager", flat=True)
        ensure_queued(make_review.using(queue_name=queue_name or manager_queue(managers.first())), match_id)
    return stored


@task(priority=15)  # Lower than a person's simulated fixtures, which their next match waits for.
def make_review(match_id: str) -> None:
    queued = MatchReview.objects.filter(pk=match_id, status=MatchReview.Status.QUEUED)
    if not (stored := queued.select_related("match").first()):
        return
    try:
        found = _review_of(stored.match)
    except (DiffersError, FormatError) as error:
        logger.warning("Match %s can't be reviewed: %s", match_id, error)
        queued.update(status=MatchReview.Status.IMPOSSIBLE)
        return
    # On one device, neither player need be the manager whose profile it would go on.
    on_one_device = stored.match.occasion == Occasion.ONE_DEVICE
    home, away = (None if on_one_device else _for_a_profile(side) for side in found.sides)
    queued.update(
        status=MatchReview.Status.READY,
        packed_review=REVIEW.pack(found),
        home_accuracy=home,
        away_accuracy=away,
    )


def _review_of(match: Match) -> Review:
    return review(*called_turns(match), None if match.winner is None else Side(match.winner))


def _for_a_profile(manager: ManagerReview) -> float | None:
    return manager.accuracy if manager.own_calls >= CALLS_FOR_A_PROFILE else None
