"""The user model: everyone who manages a side, with or without an account."""

import secrets
from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any, ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.db import models
from django.utils import timezone

from rugby import hooks
from rugby.accounts.lookalikes import skeleton
from rugby.accounts.name_rules import validate_username
from rugby.accounts.names import fold, validate_printable

NAME_LENGTH = 24
NAME_HELD_FOR = timedelta(days=90)
BOT_MARK = " (bot)"
# For each column, the columns that `Manager.save` derives from it.
_DERIVED_COLUMNS = {
    "username": ("folded_username", "username_skeleton"),
    "display_name": ("display_skeleton",),
    "password": ("guest_session_hash",),
}


class Challengers(models.TextChoices):
    """Who may send a manager a direct challenge."""

    ANYONE = "anyone", "Anyone"
    KNOWN = "known", "People I have played or share a clubhouse with"
    NOBODY = "nobody", "Nobody"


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
    username = models.CharField(
        max_length=150,
        unique=True,
        validators=[validate_username],
        help_text="Letters of any script, digits and _ . @ + - with no spaces.",
        error_messages={"unique": "Another manager has that name."},
    )
    # SQLite can ignore case only in ASCII, so usernames are compared by this.
    folded_username = models.TextField(unique=True, editable=False)
    display_name = models.CharField(
        max_length=NAME_LENGTH,
        validators=[validate_printable],
        help_text="What everyone sees. Changing it does not change the username for signing in.",
    )
    # See `lookalikes`. They aren't unique, because the first release let in names that look the same.
    username_skeleton = models.TextField(db_index=True, editable=False)
    display_skeleton = models.TextField(db_index=True, editable=False)
    is_guest = models.BooleanField("guest", default=False, editable=False)
    # A program plays for this account, through the API. It can't be changed back.
    is_bot = models.BooleanField("bot", default=False, db_default=False, editable=False)
    is_active = models.BooleanField(
        "active", default=True, help_text="Untick to suspend: the manager is signed out and can't sign in."
    )
    challengers = models.CharField(
        max_length=10, choices=Challengers, default=Challengers.ANYONE, db_default=Challengers.ANYONE.value
    )
    allows_bot_challenges = models.BooleanField(default=False, db_default=False)
    last_seen = models.DateTimeField(default=timezone.now, editable=False)
    last_sign_out = models.DateTimeField(null=True, editable=False)
    # The session hash from before a guest signed up. It keeps their other devices signed in, until the
    # password next changes.
    guest_session_hash = models.CharField(max_length=64, blank=True, editable=False)

    objects: ClassVar[Managers] = Managers()

    _password: str | None  # Django keeps a password here from when it is set until it is saved
    _signing_up = False

    class Meta:
        verbose_name = "manager"

    def __str__(self) -> str:
        """The name to show, or to copy into a match: it tells a bot from a person, even in plain text."""
        return self.display_name + BOT_MARK if self.is_bot else self.display_name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.display_name = self.display_name or self.username[:NAME_LENGTH]
        self.folded_username = fold(self.username)
        self.username_skeleton, self.display_skeleton = skeleton(self.username), skeleton(self.display_name)
        replaces_password = self.has_new_password and not self._state.adding and not self._signing_up
        if replaces_password or not self.has_usable_password():
            self.guest_session_hash = ""
        if fields := kwargs.get("update_fields"):
            kwargs["update_fields"] = {
                *fields,
                *(one for name in fields for one in _DERIVED_COLUMNS.get(name, ())),
            }
        under_another_name = Manager.objects.filter(pk=self.pk).exclude(display_name=self.display_name)
        saves_name = not fields or "display_name" in fields
        renames = self.pk and saves_name and under_another_name.exists()
        sets_password = self.has_new_password
        super().save(*args, **kwargs)
        self._signing_up = False
        if saves_name and not self.is_guest:
            hooks.managers.account_named(self)
        if renames:
            hooks.managers.renamed(self)
        if sets_password:
            hooks.managers.password_set(self, replaces_one=replaces_password)
        if not self.is_active:
            hooks.managers.suspended(self)

    def clean_fields(self, exclude: Collection[str] | None = None) -> None:
        """Don't validate an unchanged username: it may be older than today's rules for names."""
        unchanged = self.pk and Manager.objects.filter(pk=self.pk, username=self.username).exists()
        super().clean_fields({*(exclude or ()), "username"} if unchanged else exclude)

    @property
    def has_new_password(self) -> bool:
        return self._password is not None

    def become_account(self) -> None:
        """Call it before setting the first password, which would otherwise sign a guest's devices out."""
        if self.is_guest:
            self.guest_session_hash = self.get_session_auth_hash()
            self.is_guest, self._signing_up = False, True
        # Django stores a username with Thai and Lao "am" taken apart, which is not how either is written.
        self.display_name = self.username.replace("\u0e4d\u0e32", "\u0e33").replace("\u0ecd\u0eb2", "\u0eb3")

    def get_session_auth_hash(self) -> str:
        return self.guest_session_hash or super().get_session_auth_hash()

    def get_full_name(self) -> str:
        return self.display_name

    def get_short_name(self) -> str:
        return self.display_name


def end_of_hold() -> datetime:
    return timezone.now() + NAME_HELD_FOR


class HeldName(models.Model):
    """The name of a deleted account, which nobody may take yet."""

    name = models.TextField(editable=False)
    skeleton = models.TextField(db_index=True, editable=False)
    until = models.DateTimeField(default=end_of_hold, editable=False)

    def __str__(self) -> str:
        return self.name


class Block(models.Model):
    """One manager wants nothing to do with another. `blocks.py` says what follows from that."""

    manager = models.ForeignKey(Manager, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(Manager, models.CASCADE, related_name="blocked_by")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["manager", "blocked"], name="one_block_a_pair")]

    def __str__(self) -> str:
        return f"Block {self.pk}"
