"""The worker's part in a match: shrinking it once it is over."""

import logging
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django_tasks import task

from rugby.matches.models import Archive, Match, Turn, packing, stored_turns

# Each takes the worker about a tenth of a second.
_OLD_MATCHES_AT_ONCE = 500
# Until then, the task that was queued at its end may still be on its way.
_OVERLOOKED_AFTER = timedelta(hours=2)

logger = logging.getLogger(__name__)


@task(priority=-50)
def archive(match_id: str) -> None:
    """Replace a finished match's turn rows with one archive that holds the same JSON, byte for byte."""
    if not Match.objects.finished().played_live().filter(pk=match_id, archive=None).exists():
        return
    try:
        turns = stored_turns(match_id)
    except packing.FormatError as error:
        logger.warning("Match %s is left as it is: %s", match_id, error)
        return
    bundle = packing.bundle(text for turn in turns for text in (turn.play_json, turn.inputs_json))
    with transaction.atomic():
        Archive.objects.get_or_create(match_id=match_id, defaults={"packed_turns": bundle})
        Turn.objects.filter(match_id=match_id).delete()


def archive_old_matches() -> None:
    """Queue some of the finished matches that have no archive, such as those stored by version 1.0.0."""
    unarchived = Match.objects.finished().played_live().filter(archive=None)
    old = unarchived.filter(finished_at__lt=timezone.now() - _OVERLOOKED_AFTER)
    for match_id in list(old.values_list("pk", flat=True)[:_OLD_MATCHES_AT_ONCE]):
        archive.enqueue(match_id)
