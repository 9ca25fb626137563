from typing import Any

from django.dispatch import receiver

from rugby.lobby import tasks
from rugby.matches.models import Match
from rugby.matches.signals import match_finished
from rugby.worker.attempts import now_or_later


@receiver(match_finished)
def count_match(match: Match, **_: Any) -> None:
    """Inside the transaction that ends the match, so a result and its tasks are stored together."""
    if match.has_result:
        tasks.add_to_careers.enqueue(match.pk)
        if match.rated:
            now_or_later(tasks.move_ratings, match.pk)  # The report shows the change at full time.
