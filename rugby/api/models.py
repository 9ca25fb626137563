"""A token is as good as a password, so only its hash is stored."""

import hashlib
import secrets
from datetime import timedelta

from django.conf import settings
from django.db import models
from django.utils import timezone

from rugby.accounts.models import Manager
from rugby.accounts.names import validate_printable
from rugby.api import limits
from rugby.matches.refusal import RefusedError

LABEL_LENGTH = 40
# So that a scanner, or a person, knows a leaked one for what it is.
_PREFIX = "rugby_"
_USE_NOTED_EVERY = timedelta(hours=1)


def _digest(secret: str) -> str:
    # 256 random bits can't be guessed, so a slow hash would only slow every request.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class Tokens(models.Manager["Token"]):
    def issue(self, manager: Manager, label: str = "") -> tuple["Token", str]:
        """The token and its secret, which can't be read again."""
        if self.filter(manager=manager).count() >= limits.TOKENS:
            raise RefusedError(f"An account can have {limits.TOKENS} tokens. Revoke one first.")
        token = Token(manager=manager, label=label)
        secret = token.new_secret()
        token.save()
        return token, secret

    def holder_of(self, secret: str) -> Manager | None:
        if not (token := self.select_related("manager").filter(digest=_digest(secret)).first()):
            return None
        now = timezone.now()
        if token.last_used is None or now - token.last_used > _USE_NOTED_EVERY:
            self.filter(pk=token.pk).update(last_used=now)
            Manager.objects.filter(pk=token.manager_id).update(last_seen=now)
        return token.manager


class Token(models.Model):
    manager = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="tokens")
    label = models.CharField(max_length=LABEL_LENGTH, blank=True, validators=[validate_printable])
    digest = models.CharField(max_length=64, unique=True, editable=False)
    ending = models.CharField("ends in", max_length=4, editable=False)  # to tell it from the others by
    created_at = models.DateTimeField("made", default=timezone.now, editable=False)
    last_used = models.DateTimeField(null=True, editable=False)  # to the hour

    objects = Tokens()

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.label or f"Token ending in {self.ending}"

    def new_secret(self) -> str:
        secret = _PREFIX + secrets.token_hex(32)
        self.digest, self.ending = _digest(secret), secret[-4:]
        return secret
