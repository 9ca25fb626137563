"""Making a block and lifting it. `accounts/blocks.py` answers whether there is one."""

from django.db import transaction

from rugby.accounts.models import Block, Manager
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


def unblock(manager: Manager, other: Manager) -> bool:
    """Returns whether there was a block to lift."""
    return bool(manager.blocks.filter(blocked=other).delete()[0])
