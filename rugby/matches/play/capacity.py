"""A full server finishes the matches that it has, and starts no more until there is room."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from rugby.matches import limits
from rugby.matches.models import Match, Process
from rugby.matches.refusal import RefusedError, Why

# A process that has stopped must not keep the server full with its last report.
_REPORT_STANDS = timedelta(seconds=5)


def check_for_room() -> None:
    if is_full(being_played()):
        raise RefusedError(
            "The server is full just now. Matches under way come first, so try again in a few minutes.",
            Why.FULL,
        )


def is_full(matches: int) -> bool:
    """With that many `being_played`."""
    return matches >= settings.MATCH_LIMIT or _is_struggling()


def being_played() -> int:
    """A match that has been left against the computer costs nothing, so it takes nobody's place."""
    return Match.objects.live().filter(countdown_from__gt=timezone.now() - limits.IDLE_AFTER).count()


def _is_struggling() -> bool:
    """For a machine that is slower than its host's limit supposes."""
    return Process.objects.filter(
        seen_at__gt=timezone.now() - _REPORT_STANDS,
        turns_timed__gte=limits.SLOW_TURNS,
        turn_median_ms__gt=limits.SLOW_TURN_MS,
    ).exists()
