"""Making, joining and leaving a clubhouse. A refusal is a `RefusedError`, and changes nothing."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from rugby.accounts import blocks
from rugby.accounts.models import Manager
from rugby.clubhouses import limits
from rugby.clubhouses.models import Clubhouse, Membership
from rugby.competitions import announcements
from rugby.competitions.models import Competition, Status
from rugby.matches.refusal import RefusedError, Why
from rugby.notices import sending


@contextmanager
def lock_clubhouse(clubhouse_id: str) -> Iterator[Clubhouse]:
    """Lock the clubhouse and read it afresh. Do this before locking any of its competitions, never after."""
    with transaction.atomic():
        clubhouse = Clubhouse.objects.select_for_update(no_key=True).filter(pk=clubhouse_id).first()
        if clubhouse is None:
            raise RefusedError("This clubhouse has been closed.", Why.OVER)
        yield clubhouse


@transaction.atomic
def create(name: str, manager: Manager) -> Clubhouse:
    _check_may_join(manager)
    clubhouse = Clubhouse.objects.create(name=name)
    clubhouse.memberships.create(manager=manager, owner_since=timezone.now())
    return clubhouse


def join(opened: Clubhouse, manager: Manager) -> None:
    """`opened` is the clubhouse as it was when the link opened it. Joining twice changes nothing."""
    with lock_clubhouse(opened.pk) as clubhouse:
        if clubhouse.membership_of(manager.pk):
            return
        if clubhouse.key != opened.key:
            raise RefusedError("This clubhouse’s link has just been changed. Ask a member for the new one.")
        _check_may_join(manager)
        owners = clubhouse.memberships.exclude(owner_since=None).values_list("manager", flat=True)
        if any(blocks.has_blocked(owner_id, manager.pk) for owner_id in owners):
            raise RefusedError("You can’t join this clubhouse just now.")
        if clubhouse.memberships.count() >= limits.MEMBERS:
            raise RefusedError(f"This clubhouse is full: it has {limits.MEMBERS} members.")
        clubhouse.memberships.create(manager=manager)
        sending.withdraw(topic(clubhouse), [manager.pk])
        ensure_owner(clubhouse)


def leave(clubhouse_id: str, manager: Manager | None) -> None:
    """The manager stays in any of its competitions that they have entered."""
    with lock_clubhouse(clubhouse_id) as clubhouse:
        end(member(clubhouse, manager))
        ensure_owner(clubhouse)


def member(clubhouse: Clubhouse, manager: Manager | None) -> Membership:
    if membership := clubhouse.membership_of(manager.pk if manager else None):
        return membership
    raise RefusedError("Only this clubhouse’s members can do that.")


def end(membership: Membership) -> None:
    """Delete the membership, and take back what the clubhouse has told or offered its manager."""
    clubhouse, manager_id = membership.clubhouse, membership.manager_id
    sending.withdraw(topic(clubhouse), [manager_id])
    for competition in Competition.objects.filter(hosting__clubhouse=clubhouse, status=Status.OPEN):
        announcements.withdraw(competition, announcements.Topic.STATUS, manager_id=manager_id)
    membership.delete()


def ensure_owner(clubhouse: Clubhouse) -> None:
    """If no owner can sign in, the member of longest standing becomes one. With no members, it is deleted."""
    active = clubhouse.memberships.filter(manager__is_active=True)
    if not clubhouse.memberships.exists():
        sending.withdraw(topic(clubhouse))
        clubhouse.delete()
    elif not active.exclude(owner_since=None).exists() and (successor := active.first()):
        make_owner(successor)


def make_owner(membership: Membership) -> None:
    membership.owner_since = timezone.now()
    membership.save(update_fields=["owner_since"])
    tell(membership, "clubhouse-owner")


def tell(membership: Membership, code: str) -> None:
    clubhouse = membership.clubhouse
    url, name = clubhouse.members_url, clubhouse.name
    sending.notify([membership.manager_id], code, url=url, topic=topic(clubhouse), clubhouse=name)


def topic(clubhouse: Clubhouse) -> str:
    """A manager has at most one notice about their standing in each clubhouse."""
    return f"clubhouse-{clubhouse.pk}"


def _check_may_join(manager: Manager) -> None:
    if manager.is_bot:
        raise RefusedError("A clubhouse is for people, so a bot can’t be in one.")
    if manager.memberships.count() >= limits.JOINED:
        raise RefusedError(f"You are in {limits.JOINED} clubhouses. Leave one first.")
