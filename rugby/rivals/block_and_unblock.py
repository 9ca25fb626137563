"""Making a block and lifting it. `accounts/blocks.py` answers whether there is one."""

from django.db import transaction

from rugby.accounts.models import Block, Manager
from rugby.matches.live import changes
from rugby.matches.models import Ending, Match
from rugby.matches.play.locked_match import locked
from rugby.matches.refusal import RefusedError
from rugby.notices.models import Notice
from rugby.rivals import direct_challenges, limits


@transaction.atomic
def block(manager: Manager, other: Manager) -> None:
    if manager == other:
        raise RefusedError("You can’t block yourself.")
    direct_challenges.lock_pair(manager, other)
    if manager.blocks.exclude(blocked=other).count() >= limits.BLOCKS:
        raise RefusedError(f"You have blocked {limits.BLOCKS} managers. Unblock one first.")
    Block.objects.get_or_create(manager=manager, blocked=other)
    direct_challenges.call_off_blocked(manager)
    Notice.objects.filter(manager=manager, about=other).delete()
    # A match that is ending locks its managers' rows, so this mustn't wait for a match while it holds them.
    transaction.on_commit(lambda: _call_off_waiting_matches(manager, other), robust=True)


def unblock(manager: Manager, other: Manager) -> bool:
    """Returns whether there was a block to lift."""
    return bool(manager.blocks.filter(blocked=other).delete()[0])


def _call_off_waiting_matches(manager: Manager, other: Manager) -> None:
    """A match that has kicked off goes on, or a block would be a way out of a defeat."""
    waiting = Match.objects.live().filter(waiting_to_start=True, seats__manager=manager)
    for match_id in list(waiting.filter(seats__manager=other).values_list("pk", flat=True)):
        with locked(match_id) as game:
            if game.match.waiting_to_start and not game.match.over:
                game.finish(Ending.CALLED_OFF)
        changes.announce(game)
