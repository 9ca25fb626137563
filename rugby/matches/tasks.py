"""The worker's part in a match: shrinking it once it is over."""

import logging

from django.db import transaction
from django_tasks import task

from rugby.matches.models import Archive, Match, Turn, packing, stored_turns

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
