"""What follows a change to a manager's account."""

from typing import Any

from django.contrib.admin.models import LogEntry
from django.db import transaction
from django.http import HttpRequest

from rugby.accounts import blocks, device_link, sessions, taken_names, throttle
from rugby.accounts.models import Manager
from rugby.clubhouses import account_changes as clubhouses
from rugby.competitions import account_changes as competitions
from rugby.competitions import removed_names
from rugby.lobby import notices_socket, offers
from rugby.matches import account_changes as matches
from rugby.matches.live import bus, sign_ins
from rugby.matches.models.match import FORMER_MANAGER
from rugby.notices import sending as notices
from rugby.notices.push import devices
from rugby.practice import account_changes as practice
from rugby.rivals import direct_challenges, reports
from rugby.series.play import achievements, deleting
from rugby.sharing import store as pictures


def logged_in(request: HttpRequest, user: Manager, **_: Any) -> None:
    sessions.after_sign_in(request, user)
    devices.after_sign_in(request, user.pk)


def logged_out(request: HttpRequest, user: Manager | None, **_: Any) -> None:
    if user is not None:
        offers.withdraw_all(user)  # No page would be left to tell them that a match had begun.
        device_link.revoke(user)
        devices.remove(request)
        close_sockets(user, request.session.session_key)


def close_sockets(manager: Manager, session_key: str | None = None) -> None:
    """Close one browser's sockets or, with no session key, those of all the manager's browsers."""
    bus.publish("signed-out", manager=manager.pk, session=session_key and sign_ins.digest(session_key))


def password_set(manager: Manager, *, replaces_one: bool) -> None:
    throttle.forget_wrong_passwords(manager.username)
    if replaces_one:
        devices.remove_all(manager.pk)
        transaction.on_commit(lambda: close_sockets(manager))


def suspended(manager: Manager) -> None:
    clubhouses.replace_as_owner(manager)
    transaction.on_commit(lambda: direct_challenges.call_off_all(manager), robust=True)
    devices.remove_all(manager.pk)
    transaction.on_commit(lambda: close_sockets(manager))


def account_named(account: Manager) -> None:
    taken_names.mark_guests_named_like(account)


def renamed(manager: Manager) -> None:
    competitions.rename(manager)
    matches.rename(manager)
    pictures.forget_manager(manager)


def kept_from(manager_id: int) -> set[int]:
    """The managers who are told nothing about this one, because of a block."""
    return blocks.kept_from(manager_id)


def has_page_in_view(manager_id: int) -> bool:
    """Every page shows the notices, so such a manager needs no push message."""
    return notices_socket.in_view(manager_id)


def merged(guest: Manager, account: Manager) -> None:
    """A guest has signed in to an account. This runs in the transaction that then deletes the guest."""
    guest.series.update(manager=account)  # even if the account then has more than it could start
    if account.is_bot:  # Those who sent or were sent these expected a person.
        direct_challenges.call_off_all(guest)
    clubhouses.hand_over(guest, account)
    achievements.hand_over(guest, account)
    competitions.hand_over(guest, account)
    matches.hand_over(guest, account)
    practice.hand_over(guest, account)
    guest.clubs.update(owner=account)
    notices.hand_over(guest.pk, account.pk)
    blocks.hand_over(guest, account)
    direct_challenges.call_off_blocked(account)
    reports.hand_over(guest, account)


def deleted(instance: Manager, **_: Any) -> None:
    """This runs just before the row is deleted, in the same transaction."""
    manager = instance
    if not manager.is_guest:
        taken_names.hold_names(manager)
    for series_id in list(manager.series.values_list("pk", flat=True)):
        deleting.delete(series_id)
    direct_challenges.call_off_all(manager)
    clubhouses.replace_as_owner(manager)
    competitions.withdraw(manager)
    matches.concede_all(manager)
    removed_names.remove_manager(manager)
    pictures.forget_manager(manager)
    in_admin_log = LogEntry.objects.filter(content_type__model="manager", object_id=str(manager.pk))
    in_admin_log.update(object_repr=FORMER_MANAGER)
    throttle.forget_wrong_passwords(manager.username)
    close_sockets(manager)
