"""Which device a browser is. Its session says so, and the subscription ends when that sign-in does."""

from django.db import transaction
from django.http import HttpRequest

from rugby.notices.models import Device

MOST_DEVICES = 10  # for one manager; another takes the place of the oldest
_KEY = "push_device"
_BEFORE_SIGN_IN = "rugby.push_device"


def of(request: HttpRequest) -> Device | None:
    pk = request.session.get(_KEY)
    return Device.objects.filter(pk=pk, manager=request.user.pk).first() if pk else None


@transaction.atomic
def add(request: HttpRequest, endpoint: str, p256dh: str, auth: str) -> None:
    """A browser has one subscription, so this replaces any that it had, for this manager or another."""
    own = Device.objects.filter(manager=request.user.pk)
    own.filter(pk=request.session.get(_KEY, 0)).exclude(endpoint=endpoint).delete()
    Device.objects.filter(endpoint=endpoint).exclude(manager=request.user.pk).delete()
    values = {"manager_id": request.user.pk, "p256dh": p256dh, "auth": auth}
    request.session[_KEY] = Device.objects.update_or_create(values, endpoint=endpoint)[0].pk
    own.filter(pk__in=list(own.order_by("-pk").values_list("pk", flat=True)[MOST_DEVICES:])).delete()


def remove(request: HttpRequest) -> None:
    Device.objects.filter(pk=request.session.pop(_KEY, None), manager=request.user.pk).delete()


def remove_all(manager_id: int) -> None:
    Device.objects.filter(manager=manager_id).delete()


def note_before_sign_in(request: HttpRequest) -> None:
    """Call this for any request that may sign somebody in, since Django may then empty the session."""
    request.META[_BEFORE_SIGN_IN] = request.session.get(_KEY)


def after_sign_in(request: HttpRequest, manager_id: int) -> None:
    """Keep this browser's subscription if it is now this manager's, as a guest's is. Otherwise end it."""
    if pk := request.META.get(_BEFORE_SIGN_IN):
        Device.objects.filter(pk=pk).exclude(manager=manager_id).delete()
        request.session[_KEY] = pk
