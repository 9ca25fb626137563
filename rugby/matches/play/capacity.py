"""A full server finishes the matches that it has, and starts no more until there is room."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from rugby.matches import limits
from rugby.matches.models import Match, Process
from rugby.matches.refusal import RefusedError, Why

# A process that has stopped must not keep the server full with its last report.
_REPORT_VALID_FOR = timedelta(seconds=5)


def check_for_room() -> None:
    if is_full(being_played()):
        raise RefusedError(
            "The server is full just now. Matches under way come first, so try again in a few minutes.",
            Why.FULL,
        )


def is_full(matches: int) -> bool:
    """`matches` is the result of `being_played`."""
    return matches >= settings.MATCH_LIMIT or _is_overloaded()


def being_played() -> int:
    """A match that has been left against the computer costs nothing, so it takes nobody's place."""
    return Match.objects.live().filter(countdown_from__gt=timezone.now() - limits.IDLE_AFTER).count()


def _is_overloaded() -> bool:
    """Whether turns are slow although the match limit has not been reached, as on a slow machine."""
    return Process.objects.filter(
        seen_at__gt=timezone.now() - _REPORT_VALID_FOR,
        turns_timed__gte=limits.SLOW_TURNS,
        turn_median_ms__gt=limits.SLOW_TURN_MS,
    ).exists()
