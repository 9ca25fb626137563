"""An accepted challenge starts when both its managers are there. Until then no countdown runs.

A call that is made meanwhile is kept for the first turn. A bot counts as always there.
"""

from datetime import datetime

from django.utils import timezone

from rugby import hooks
from rugby.accounts.models import Manager
from rugby.engine.team import SIDES, Side
from rugby.matches import limits
from rugby.matches.models import Match
from rugby.matches.play.locked_match import LockedMatch, locked
from rugby.notices import sending as notices


def tell_begun(match: Match, manager_ids: list[int]) -> None:
    """For any match with a countdown. Pages show this as a prompt, so only devices need telling."""
    notices.notify(manager_ids, "push-match-begun", url=match.get_absolute_url(), topic=_topic(match))


def begin_wait(match: Match, maker: Manager, taker: Manager) -> None:
    """Call this in the transaction that made the match. The maker has the home side."""
    with locked(match.pk) as game:
        now = timezone.now()
        wait = limits.BOTS_WAIT_TO_START if maker.is_bot or taker.is_bot else limits.WAIT_TO_START
        game.match.deadline, game.seats[Side.AWAY].seen_at = now + wait, now
        if not maker.is_bot:
            _tell(game, Side.HOME, "challenge-accepted")
    match.refresh_from_db()


def note_arrival(game: LockedMatch, side: Side) -> None:
    """The manager is there. That starts the match if their rival is too, and otherwise the rival is told."""
    match, now = game.match, timezone.now()
    if not match.waiting_to_start or match.over:
        return
    has_just_come = not _was_seen_lately(game, side, now)
    game.seats[side].seen_at = now
    bots = Manager.objects.filter(seats__match=match.pk, is_bot=True).values_list("seats__side", flat=True)
    if all(_was_seen_lately(game, each, now) or each in bots for each in SIDES):
        end_wait(match)
        game.start_after_wait()
        hooks.matches.started_after_wait()
    elif has_just_come:
        notices.withdraw(_topic(match), filter(None, [game.seats[side].manager_id]))
        told = notices.already_told(_topic(match), within=limits.TELL_AGAIN_AFTER)
        if game.seats[side.other].manager_id not in told:
            _tell(game, side.other, "rival-arrived")


def end_wait(match: Match) -> None:
    """The match has started or been called off, so nobody is being waited for."""
    notices.withdraw(_topic(match))


def _was_seen_lately(game: LockedMatch, side: Side, now: datetime) -> bool:
    seen_at = game.seats[side].seen_at
    return seen_at is not None and now - seen_at < limits.STILL_THERE


def _tell(game: LockedMatch, side: Side, code: str) -> None:
    match, told, rival = game.match, game.seats[side], game.seats[side.other]
    notices.notify(
        [told.manager_id], code, url=match.get_absolute_url(), topic=_topic(match), about=rival.manager_id
    )


def _topic(match: Match) -> str:
    return f"start of {match.pk}"
