"""What happens when time runs out for a call, for the computer or for an offer of a rematch."""

import logging
from datetime import datetime, timedelta

from django.db.models import F, Q
from django.utils import timezone

from rugby.engine.team import SIDES, Side
from rugby.matches import limits
from rugby.matches.models import Attendance, Ending, Match, Occasion
from rugby.matches.play import absence, rematches
from rugby.matches.play.locked_match import LockedMatch, locked
from rugby.matches.play.snapshot import Snapshot

_MOST_AT_ONCE = 100
_LOOK_FOR_VIEWERS = timedelta(seconds=1)

logger = logging.getLogger(__name__)


def overdue(now: datetime) -> list[str]:
    """The matches that have waited long enough for a manager, for the computer or for a rematch."""
    waiting = Match.objects.filter(Q(deadline__lte=now) | Q(computer_deadline__lte=now))
    return list(waiting.values_list("pk", flat=True)[:_MOST_AT_ONCE])


def expire(match_id: str, now: datetime) -> Snapshot:
    """Leave the missing calls to the players, unless somebody got there first or nobody is left."""
    with locked(match_id) as game:
        match = game.match
        if match.deadline is not None and match.deadline <= now:
            if match.over:
                rematches.lapse(game)
            elif match.waiting_to_start:
                game.finish(Ending.CALLED_OFF)
            elif game.occasion.is_competition:
                _expire_in_competition(game)
            elif match.pace is None or _deserted(game):
                game.finish(Ending.ABANDONED)
            else:
                _count_misses(game)
                game.play()
        elif game.occasion is Occasion.EXHIBITION and not match.over:
            _pause_unless_watched(match, now)
    return game


def postpone(match_id: str, until: datetime) -> int | None:
    """Set aside a match that can't be played on, so that it doesn't fail at every tick. Returns its turn."""
    match = Match.objects.live().filter(pk=match_id)
    match.update(deadline=until, computer_deadline=None, revision=F("revision") + 1)
    return match.values_list("turn", flat=True).first()


def _expire_in_competition(game: LockedMatch) -> None:
    """A competition's match is never abandoned."""
    if game.match.pace is None:
        game.match.deadline = None  # Only `postpone` gives such a match one.
        return
    missing = _count_misses(game)
    game.play()
    if not game.match.over:
        absence.replace_absent_managers(game, missing)


def _pause_unless_watched(match: Match, now: datetime) -> None:
    """An exhibition's next turn is put off, and it is abandoned if no viewer comes. A turn resets that."""
    if not Attendance.objects.filter(room=match.pk).exists():
        abandoned_at = now + limits.EXHIBITION_UNWATCHED
        match.countdown_from = timezone.now() + _LOOK_FOR_VIEWERS
        match.deadline = min(match.deadline or abandoned_at, abandoned_at)


def _deserted(game: LockedMatch) -> bool:
    managers_here = Attendance.objects.filter(room=game.match.pk, side__isnull=False)
    return all(map(game.has_left, SIDES)) and not managers_here.exists()


def _count_misses(game: LockedMatch) -> list[Side]:
    missing = [side for side in SIDES if game.owes_call(side) and not game.computer_plays(side)]
    for side in missing:
        absence.count_miss(game, side)
        logger.info(
            "Match %s, turn %d: %s missed its call", game.match.pk, game.match.turn, side.name.lower()
        )
    return missing
