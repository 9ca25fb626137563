"""The user model: everyone who manages a side, with or without an account."""

import secrets
from typing import Any, ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.db import models, transaction
from django.utils import timezone

from rugby.accounts import signals
from rugby.accounts.names import fold, validate_printable

NAME_LENGTH = 24


class Managers(UserManager["Manager"]):
    def get_by_natural_key(self, username: str | None) -> "Manager":
        return self.get(folded_username=fold(username or ""))

    def create_guest(self) -> "Manager":
        # The colon is one that no chosen username may hold.
        return self.create_user(
            f"guest:{secrets.token_hex(12)}",
            display_name=f"Guest {1000 + secrets.randbelow(9000)}",
            is_guest=True,
        )


class Manager(AbstractUser):
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    # SQLite can ignore case only in ASCII, so usernames are compared by this.
    folded_username = models.TextField(unique=True, editable=False)
    display_name = models.CharField(
        max_length=NAME_LENGTH,
        validators=[validate_printable],
        help_text="What everyone sees. Changing it does not change the username for signing in.",
    )
    is_guest = models.BooleanField("guest", default=False, editable=False)
    is_active = models.BooleanField(
        "active", default=True, help_text="Untick to suspend: the manager is signed out and can't sign in."
    )
    last_seen = models.DateTimeField(default=timezone.now, editable=False)

    objects: ClassVar[Managers] = Managers()

    _password: str | None  # Django keeps a password here from when it is set until it is saved

    class Meta:
        verbose_name = "manager"

    def __str__(self) -> str:
        return self.display_name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.display_name = self.display_name or self.username[:NAME_LENGTH]
        self.folded_username = fold(self.username)
        new_password = self._password is not None and not self._state.adding
        super().save(*args, **kwargs)
        if new_password:
            transaction.on_commit(lambda: signals.signed_out.send(Manager, manager=self, session_key=None))
        if not self.is_active:
            transaction.on_commit(lambda: signals.suspended.send(Manager, manager=self))

    def get_full_name(self) -> str:
        return self.display_name

    def get_short_name(self) -> str:
        return self.display_name
