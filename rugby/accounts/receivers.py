"""Django's own signals, acted on and passed on as this app's."""

from typing import Any

from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver
from django.http import HttpRequest

from rugby.accounts import device_link, sessions, signals, taken_names, throttle
from rugby.accounts.models import Manager


@receiver(user_logged_in)
def hand_over_session(request: HttpRequest, user: Manager, **_: Any) -> None:
    sessions.after_sign_in(request, user)


@receiver(user_logged_out)
def announce_sign_out(request: HttpRequest, user: Manager | None, **_: Any) -> None:
    if user is not None:
        device_link.revoke(user)
        signals.signed_out.send(Manager, manager=user, session_key=request.session.session_key)


@receiver(post_save, sender=Manager)
def lift_lock_with_new_password(instance: Manager, **_: Any) -> None:
    """However it was set: by a mailed link, in the admin or on the command line."""
    if instance.has_new_password:
        throttle.forget_wrong_passwords(instance.username)


@receiver(post_save, sender=Manager)
def keep_name_from_guests(instance: Manager, update_fields: frozenset[str] | None, **_: Any) -> None:
    if not instance.is_guest and (update_fields is None or "display_name" in update_fields):
        taken_names.mark_guests_named_like(instance)


@receiver(pre_delete, sender=Manager)
def hold_names(instance: Manager, **_: Any) -> None:
    if not instance.is_guest:
        taken_names.hold_names(instance)


@receiver(pre_delete, sender=Manager)
def announce_deletion(instance: Manager, **_: Any) -> None:
    signals.deleting.send(Manager, manager=instance)
