"""The sign-in that a seat's socket was opened under, and whether it still stands."""

import hashlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, Self

from django.contrib.sessions.models import Session
from django.utils import timezone

from rugby.accounts.models import Manager


@dataclass(frozen=True, slots=True, repr=False)
class SignIn:
    manager_id: int
    session_key: str
    auth_hash: str  # Django's, which changes with the password

    @classmethod
    def of(cls, scope: Mapping[str, Any]) -> Self:
        return cls(scope["user"].pk, scope["session"].session_key, scope["user"].get_session_auth_hash())

    def is_ended_by(self, news: Mapping[str, Any]) -> bool:
        return news["manager"] == self.manager_id and news["session"] in (None, digest(self.session_key))


def digest(session_key: str) -> str:
    """Names a session to the other processes without giving its key to the channel layer."""
    return hashlib.sha256(session_key.encode()).hexdigest()


def ended(sign_ins: Collection[SignIn]) -> set[SignIn]:
    """Those whose session has gone, or whose manager is suspended or has a new password."""
    sessions = Session.objects.filter(
        pk__in={s.session_key for s in sign_ins}, expire_date__gt=timezone.now()
    )
    keys = set(sessions.values_list("pk", flat=True))
    managers = Manager.objects.filter(pk__in={s.manager_id for s in sign_ins}, is_active=True)
    hashes = {manager.pk: manager.get_session_auth_hash() for manager in managers}
    return {s for s in sign_ins if s.session_key not in keys or hashes.get(s.manager_id) != s.auth_hash}
