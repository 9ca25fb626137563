"""The token in the link that lets a manager carry on from another device."""

from datetime import timedelta

from django.core import signing
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from rugby.accounts.models import Manager

LIFETIME = timedelta(hours=24)
_SALT = "rugby.accounts.private_link"  # changing it would end the links that are already out


def token_for(manager: Manager) -> str:
    return signing.TimestampSigner(salt=_SALT).sign(f"{manager.pk}:{_fingerprint(manager)}")


def manager_for(token: str) -> Manager | None:
    """The manager whose token it is, unless it is forged, used, revoked or too old."""
    try:
        pk, fingerprint = signing.TimestampSigner(salt=_SALT).unsign(token, max_age=LIFETIME).split(":")
    except signing.BadSignature:
        return None
    manager = Manager.objects.filter(pk=pk, is_active=True).first()
    return manager if manager and constant_time_compare(fingerprint, _fingerprint(manager)) else None


def revoke(manager: Manager) -> None:
    """End the manager's links at sign-out: one may be in the history of a browser that others use."""
    Manager.objects.filter(pk=manager.pk).update(last_sign_out=timezone.now())


def _fingerprint(manager: Manager) -> str:
    """A hash that changes with each sign-in, sign-out and new password, so that a link works once."""
    history = f"{manager.password}{manager.last_login}{manager.last_sign_out or ''}"
    return salted_hmac(_SALT, history, algorithm="sha256").hexdigest()[:16]
