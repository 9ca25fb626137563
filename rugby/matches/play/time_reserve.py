"""Each manager's reserve of time, which puts a bound on stalling.

The time that a call takes comes out of it, and each call puts most of a countdown back. So it runs down only
for a manager who keeps missing calls or making them at the last moment. Then the rival may claim.
"""

from django.utils import timezone

from rugby.matches import limits
from rugby.matches.models import Match, Seat


def seconds_left(match: Match, seat: Seat) -> float | None:
    """None in a match with no countdown."""
    return max(limits.RESERVE * match.pace - seat.reserve_used, 0) if match.pace else None


def is_spent(match: Match, seat: Seat) -> bool:
    return seconds_left(match, seat) == 0


def charge_for_call(match: Match, seat: Seat) -> None:
    if match.pace:
        _charge(seat, match.pace, _seconds_taken(match) - limits.EARNED_BY_A_CALL * match.pace)


def charge_for_miss(match: Match, seat: Seat) -> None:
    if match.pace:
        _charge(seat, match.pace, match.pace)


def charge_on_return(match: Match, seat: Seat, *, for_this_turn: bool) -> None:
    """However long a manager was away, they come back to at least one countdown's worth."""
    if match.pace:
        used = seat.reserve_used + (_seconds_taken(match) if for_this_turn else 0)
        seat.reserve_used = min(used, (limits.RESERVE - 1) * match.pace)


def _seconds_taken(match: Match) -> float:
    """Counted back from the deadline, which allows for the animation, half-time and any downtime."""
    if not match.pace or not match.deadline:
        return 0
    return min(max(match.pace - (match.deadline - timezone.now()).total_seconds(), 0), match.pace)


def _charge(seat: Seat, pace: int, seconds: float) -> None:
    # The reserve can be overdrawn by one countdown at most, so two quick calls always restore it.
    seat.reserve_used = min(max(seat.reserve_used + seconds, 0), (limits.RESERVE + 1) * pace)
