"""Which managers are kept apart.

A block works in both directions, whoever made it: the two start no friendly together, see none of each
other's offers and hear none of each other's messages. A refusal must never tell the blocked manager that a
block is the reason.
"""

from django.db.models import Q

from rugby.accounts.models import Block, Manager


def between(one_id: int | None, other_id: int | None) -> bool:
    if one_id is None or other_id is None:
        return False
    pair = Q(manager=one_id, blocked=other_id) | Q(manager=other_id, blocked=one_id)
    return Block.objects.filter(pair).exists()


def has_blocked(manager_id: int | None, other_id: int) -> bool:
    return Block.objects.filter(manager=manager_id, blocked=other_id).exists()


def kept_from(*manager_ids: int | None) -> set[int]:
    """The managers who have blocked any of these, or whom any of these has blocked."""
    made = Block.objects.filter(manager__in=manager_ids).values_list("blocked", flat=True)
    return set(made.union(Block.objects.filter(blocked__in=manager_ids).values_list("manager", flat=True)))


def hand_over(guest: Manager, account: Manager) -> None:
    """Signing in neither lifts the blocks that a guest has made nor escapes those made against the guest."""
    made = guest.blocks.exclude(blocked=account).exclude(blocked__in=account.blocks.values("blocked"))
    made.update(manager=account)
    against = guest.blocked_by.exclude(manager=account)
    against.exclude(manager__in=account.blocked_by.values("manager")).update(blocked=account)
