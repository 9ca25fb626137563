"""What an owner of a clubhouse may do. `by` is whoever asks."""

from collections.abc import Iterator
from contextlib import contextmanager

from rugby.accounts.models import Manager
from rugby.clubhouses import competitions, membership
from rugby.clubhouses.models import Clubhouse, Membership, new_key
from rugby.matches.refusal import RefusedError, Why
from rugby.notices import sending


@contextmanager
def as_owner(clubhouse_id: str, by: Manager | None) -> Iterator[Membership]:
    """Lock the clubhouse, and give the owner's own membership."""
    with membership.lock_clubhouse(clubhouse_id) as clubhouse:
        yield owner(clubhouse, by)


def owner(clubhouse: Clubhouse, by: Manager | None) -> Membership:
    own = clubhouse.membership_of(by.pk if by else None)
    if own is None or own.owner_since is None:
        raise RefusedError("Only this clubhouse’s owners can do that.")
    return own


def change_link(clubhouse_id: str, by: Manager | None) -> None:
    with as_owner(clubhouse_id, by) as own:
        _replace_key(own.clubhouse)


def remove(clubhouse_id: str, by: Manager | None, manager_id: int) -> None:
    """Remove a member and change the link, or they could come straight back as a new guest."""
    with as_owner(clubhouse_id, by) as own:
        clubhouse, removed = own.clubhouse, _outranked(own, manager_id)
        # This comes first, because a competition must be locked before any of its notices.
        competitions.expel(clubhouse, manager_id, own.manager)
        membership.end(removed)
        _replace_key(clubhouse)
        topic = membership.topic(clubhouse)
        sending.notify([manager_id], "clubhouse-removed", topic=topic, clubhouse=clubhouse.name)


def add_owner(clubhouse_id: str, by: Manager | None, manager_id: int) -> None:
    with as_owner(clubhouse_id, by) as own:
        other = _other(own, manager_id)
        if other.owner_since is None:
            membership.make_owner(other)


def drop_owner(clubhouse_id: str, by: Manager | None, manager_id: int) -> None:
    """Make an owner an ordinary member. It must be a later owner, or the one who asks."""
    with as_owner(clubhouse_id, by) as own:
        other = own if manager_id == own.manager_id else _outranked(own, manager_id)
        owners = own.clubhouse.memberships.filter(owner_since__isnull=False, manager__is_active=True)
        if not owners.exclude(pk=other.pk).exists():
            raise RefusedError("Make another member an owner first.")
        if Membership.objects.filter(pk=other.pk).exclude(owner_since=None).update(owner_since=None):
            sending.withdraw(membership.topic(own.clubhouse), [manager_id])
            if other != own:
                membership.tell(other, "clubhouse-not-owner")


def close(clubhouse_id: str, by: Manager | None) -> None:
    with as_owner(clubhouse_id, by) as own:
        delete(own.clubhouse, own.manager_id)


def delete(clubhouse: Clubhouse, by_id: int | None) -> None:
    """Delete the clubhouse. Its tournaments and leagues carry on as ordinary link-only ones."""
    others = clubhouse.memberships.exclude(manager=by_id).values_list("manager", flat=True)
    sending.withdraw(membership.topic(clubhouse))
    sending.notify(others, "clubhouse-closed", clubhouse=clubhouse.name)
    clubhouse.delete()


def _replace_key(clubhouse: Clubhouse) -> None:
    clubhouse.key = new_key()
    clubhouse.save(update_fields=["key"])


def _other(own: Membership, manager_id: int) -> Membership:
    if other := own.clubhouse.membership_of(manager_id):
        return other
    raise RefusedError("That manager isn’t a member.", Why.STALE)


def _outranked(own: Membership, manager_id: int) -> Membership:
    other = _other(own, manager_id)
    if other == own:
        raise RefusedError("To go yourself, leave the clubhouse.")
    if not own.outranks(other):
        raise RefusedError(f"{other.manager} has been an owner for longer than you.")
    return other
