"""Django's own signals, passed on as this app's."""

from typing import Any

from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.http import HttpRequest

from rugby.accounts import sessions, signals
from rugby.accounts.models import Manager


@receiver(user_logged_in)
def hand_over_session(request: HttpRequest, user: Manager, **_: Any) -> None:
    sessions.hand_over(request, user)


@receiver(user_logged_out)
def announce_sign_out(request: HttpRequest, user: Manager | None, **_: Any) -> None:
    if user is not None:
        signals.signed_out.send(Manager, manager=user, session_key=request.session.session_key)


@receiver(pre_delete, sender=Manager)
def announce_deletion(instance: Manager, **_: Any) -> None:
    signals.deleting.send(Manager, manager=instance)
