"""Who is acting. A visitor becomes a guest on the first action, and can later bring it all to an account."""

from django.contrib import auth
from django.http import HttpRequest

from rugby.accounts.models import Manager

BACKEND = "django.contrib.auth.backends.ModelBackend"


def current_manager(request: HttpRequest) -> Manager | None:
    return request.user if isinstance(request.user, Manager) else None


def acting_manager(request: HttpRequest) -> Manager:
    """The manager behind an action, who is made a guest if this is their first."""
    if manager := current_manager(request):
        return manager
    guest = Manager.objects.create_guest()
    auth.login(request, guest, BACKEND)
    return guest
