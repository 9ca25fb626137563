"""A browser's session: kept alive by visits, and handed over when someone signs in."""

from django.http import HttpRequest
from django.utils import timezone

from rugby.accounts import guests, signals
from rugby.accounts.models import Manager

CAME_BY_LINK = "came_by_link"
_SEEN_ON = "seen_on"
_ARRIVED_AS = "rugby.arrived_as"


def renew(request: HttpRequest, manager: Manager) -> None:
    """Once a day, start the session's year again and note that its manager is still about."""
    now = timezone.now()
    if request.session.get(_SEEN_ON) != now.date().isoformat():
        request.session[_SEEN_ON] = now.date().isoformat()
        Manager.objects.filter(pk=manager.pk).update(last_seen=now)


def note_arrival(request: HttpRequest) -> None:
    """Remember who sent the request, which Django forgets if it signs someone in."""
    if manager := guests.current_manager(request):
        request.META[_ARRIVED_AS] = (manager.pk, request.session.session_key)


def hand_over(request: HttpRequest, manager: Manager) -> None:
    """After any sign-in, the admin's too: a guest's things follow, and whoever was here is signed out."""
    request.session.pop(CAME_BY_LINK, None)
    renew(request, manager)
    pk, session_key = request.META.get(_ARRIVED_AS, (None, None))
    if pk in (None, manager.pk) or not (previous := Manager.objects.filter(pk=pk).first()):
        return
    signals.signed_out.send(Manager, manager=previous, session_key=session_key)
    if previous.is_guest:
        guests.merge(previous, manager)
