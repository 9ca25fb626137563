"""A full server finishes the matches that it has, and starts no more until there is room."""

from collections import Counter
from datetime import timedelta

from django.conf import settings
from django.db.models import Min, QuerySet
from django.utils import timezone

from rugby.accounts.models import Manager
from rugby.guards.models import ManagerAddress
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


def check_share(manager: Manager) -> None:
    """Refuse a manager whose address has its share of the server's matches already."""
    if digest := ManagerAddress.objects.filter(pk=manager.pk).values_list("digest", flat=True).first():
        at_address = _active_matches().filter(seats__manager__address__digest=digest)
        matches, share = at_address.values("pk").distinct().count(), _share()
        if matches >= share and being_played() < settings.MATCH_LIMIT * limits.QUIET_BELOW:
            share = max(share, limits.SMALLEST_SHARE_WHEN_QUIET)
        if matches >= share:
            raise RefusedError(
                f"One network can play {share} matches at a time just now, and the one that {manager} is on "
                "has that many. Finish one, or try again in a few minutes.",
                Why.TOO_FAST,
            )


def is_full(matches: int) -> bool:
    """`matches` is the result of `being_played`."""
    limit = settings.MATCH_LIMIT
    return (matches >= limit and matches - _beyond_shares() >= limit) or _is_overloaded()


def being_played() -> int:
    return _active_matches().count()


def _active_matches() -> QuerySet[Match]:
    """A match that has been left against the computer costs nothing, so it takes nobody's place."""
    return Match.objects.live().filter(countdown_from__gt=timezone.now() - limits.IDLE_AFTER)


def _share() -> int:
    return max(int(settings.MATCH_LIMIT * limits.SHARE_OF_MATCHES), limits.SMALLEST_SHARE)


def _beyond_shares() -> int:
    """A quiet spell, fixtures and resumed matches can take an address past its share. Those don't count."""
    addresses = _active_matches().values_list("pk").annotate(Min("seats__manager__address__digest"))
    counts = Counter(digest for _, digest in addresses if digest)
    return sum(max(count - _share(), 0) for count in counts.values())


def _is_overloaded() -> bool:
    """Whether turns are slow although the match limit has not been reached, as on a slow machine."""
    return Process.objects.filter(
        seen_at__gt=timezone.now() - _REPORT_VALID_FOR,
        turns_timed__gte=limits.SLOW_TURNS,
        turn_median_ms__gt=limits.SLOW_TURN_MS,
    ).exists()
