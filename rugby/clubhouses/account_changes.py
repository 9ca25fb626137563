"""What happens to a manager's clubhouses when the manager is merged, suspended or deleted."""

from contextlib import suppress

from django.db import transaction
from django.db.models import Exists, OuterRef

from rugby.accounts.models import Manager
from rugby.clubhouses import membership
from rugby.clubhouses.models import Clubhouse, Membership
from rugby.matches.refusal import RefusedError


def hand_over(guest: Manager, account: Manager) -> None:
    """Give the guest's memberships and ownerships to the account, even if that takes it past its limit."""
    if account.is_bot:
        return
    for guests in guest.memberships.select_related("clubhouse"):
        own = guests.clubhouse.membership_of(account.pk)
        if own is None:
            Membership.objects.filter(pk=guests.pk).update(manager=account)
        elif guests.outranks(own):
            Membership.objects.filter(pk=own.pk).update(owner_since=guests.owner_since)


def replace_as_owner(manager: Manager) -> None:
    """Wait for the commit: this transaction may have locked a match, and a clubhouse is locked first."""
    for clubhouse_id in manager.memberships.values_list("clubhouse", flat=True):
        transaction.on_commit(lambda pk=clubhouse_id: _ensure_owner(pk), robust=True)  # type: ignore[misc]


def tidy() -> None:
    """Find an owner for each clubhouse that lost its last one just as a process stopped."""
    owners = Membership.objects.filter(owner_since__isnull=False, manager__is_active=True)
    ownerless = Clubhouse.objects.filter(~Exists(owners.filter(clubhouse=OuterRef("pk"))))
    for clubhouse_id in list(ownerless.values_list("pk", flat=True)):
        _ensure_owner(clubhouse_id)


def _ensure_owner(clubhouse_id: str) -> None:
    with suppress(RefusedError), membership.lock_clubhouse(clubhouse_id) as clubhouse:
        membership.ensure_owner(clubhouse)
