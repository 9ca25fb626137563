"""Renewing a browser's session, and what happens to its previous manager when someone else signs in."""

from django.http import HttpRequest
from django.utils import timezone

from rugby import hooks
from rugby.accounts import guests
from rugby.accounts.models import Manager
from rugby.guards.address import note_address

SIGNED_IN_BY_LINK = "came_by_link"
_SEEN_ON = "seen_on"
_SENDER = "rugby.sender"


def renew(request: HttpRequest, manager: Manager) -> None:
    """Once a day, extend the session to a year from now and update the manager's `last_seen`."""
    now = timezone.now()
    if request.session.get(_SEEN_ON) != now.date().isoformat():
        request.session[_SEEN_ON] = now.date().isoformat()
        Manager.objects.filter(pk=manager.pk).update(last_seen=now)


def remember_sender(request: HttpRequest) -> None:
    """Remember who sent the request, which Django forgets if it signs someone in."""
    if manager := guests.current_manager(request):
        request.META[_SENDER] = (manager.pk, request.session.session_key)


def after_sign_in(request: HttpRequest, manager: Manager) -> None:
    """Sign out whoever was using this browser and, if that was a guest, merge them into the account."""
    request.session.pop(SIGNED_IN_BY_LINK, None)
    renew(request, manager)
    note_address(manager.pk, request)
    pk, session_key = request.META.get(_SENDER, (None, None))
    if pk in (None, manager.pk) or not (previous := Manager.objects.filter(pk=pk).first()):
        return
    hooks.managers.close_sockets(previous, session_key)
    if previous.is_guest:
        guests.merge(previous, manager)
