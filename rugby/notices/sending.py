"""Sending notices and taking them back. Both commit or roll back with the caller's transaction."""

from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from rugby import hooks
from rugby.guards.batches import create_all
from rugby.notices.catalogue import CATALOGUE
from rugby.notices.models import Device, Notice
from rugby.notices.push import delivery

KEPT_FOR = timedelta(days=30)


@transaction.atomic
def notify(
    manager_ids: Iterable[int | None],
    code: str,
    *,
    url: str = "",
    topic: str = "",
    about: int | None = None,
    **values: str,
) -> None:
    """Tell each manager, on their pages and their devices, in place of any earlier notice on the same topic.

    A `None` is skipped, and so is anyone whom a block keeps from the manager that the notice is `about`.
    """
    # An unknown code or a missing value must fail here, and not on every page of whoever is told.
    wording = CATALOGUE[code]
    wording.sentence.format(manager=about, **values)
    recipients = {pk for pk in manager_ids if pk is not None}
    devices = delivery.devices_wanting(wording.push, recipients) if wording.push else []
    if wording.push_only:
        recipients = {device.manager_id for device in devices}
    if not recipients:
        return
    if about is not None:
        recipients -= hooks.managers.kept_from(about)
    if topic:
        withdraw(topic, recipients)
    notices = (
        Notice(manager_id=pk, code=code, values=values, about_id=about, url=url, topic=topic)
        for pk in sorted(recipients)
    )
    delivery.queue(create_all(Notice, notices), devices)


def withdraw(topic: str, manager_ids: Iterable[int] | None = None) -> None:
    """Take back what is no longer true, from those managers or else from everyone."""
    notices = Notice.objects.filter(topic=topic)
    (notices if manager_ids is None else notices.filter(manager__in=manager_ids)).delete()


def already_told(topic: str, within: timedelta = KEPT_FOR) -> set[int]:
    """The managers who have a notice on the topic that is no older than that."""
    recent = Notice.objects.filter(topic=topic, created_at__gt=timezone.now() - within)
    return set(recent.values_list("manager", flat=True))


def hand_over(guest_id: int, account_id: int) -> None:
    """A guest has signed in to an account."""
    Notice.objects.filter(manager=guest_id).update(manager=account_id)
    Notice.objects.filter(about=guest_id).update(about=account_id)
    Device.objects.filter(manager=guest_id).update(manager=account_id)


def forget_old() -> None:
    Notice.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()
