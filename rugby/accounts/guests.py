"""Finding a request's manager, making a guest at a visitor's first action, and merging one later."""

from django.contrib import auth
from django.db import transaction
from django.http import HttpRequest

from rugby import hooks
from rugby.accounts import throttle
from rugby.accounts.models import Manager
from rugby.guards.address import note_address


def current_manager(request: HttpRequest) -> Manager | None:
    return request.user if isinstance(request.user, Manager) else None


def acting_manager(request: HttpRequest) -> Manager:
    """The manager behind an action, who is made a guest if this is their first."""
    if manager := current_manager(request):
        note_address(manager.pk, request)
        return manager
    throttle.count(throttle.NEW_MANAGERS, request)
    guest = Manager.objects.create_guest()
    # Signing in changes the CSRF secret, which would spoil the forms in the visitor's other tabs and
    # behind the Back button. A new guest has nothing yet that the change would protect.
    secret = request.META.get("CSRF_COOKIE")
    sign_in(request, guest)
    if secret:
        request.META["CSRF_COOKIE"] = secret
    return guest


def sign_in(request: HttpRequest, manager: Manager) -> None:
    """Sign in a manager who has been identified without a password."""
    auth.login(request, manager, "django.contrib.auth.backends.ModelBackend")


@transaction.atomic
def merge(guest: Manager, account: Manager) -> None:
    """Hand everything of the guest's to the account, and delete the guest."""
    # A double click signs in twice; the second finds the guest gone.
    if Manager.objects.select_for_update(no_key=True).filter(pk=guest.pk, is_guest=True).first():
        hooks.managers.merged(guest, account)
        guest.delete()
