from urllib.parse import urlsplit

from django.conf import settings
from django.db import models
from django.utils import timezone

from rugby.notices.catalogue import CATALOGUE, Wording


class Notice(models.Model):
    """Something that a manager has yet to dismiss.

    Pages learn of a notice by reading this table, so a data migration sends one by creating a row.
    """

    manager = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="notices")
    code = models.CharField(max_length=40)  # a key of the catalogue
    values = models.JSONField(default=dict, blank=True)
    # A manager's name is never among the values, so that it follows a rename and goes with the account.
    about = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="notices_about"
    )
    url = models.CharField(max_length=200, blank=True)
    # A newer notice on the same topic replaces this one, and `withdraw` takes it back.
    topic = models.CharField(max_length=80, blank=True, db_index=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.wording.sentence.format(manager=self.about, **self.values)

    @property
    def wording(self) -> Wording:
        return CATALOGUE[self.code]


class Device(models.Model):
    """A browser's subscription to Web Push. It lasts as long as its manager is signed in there."""

    manager = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="devices")
    # Whoever has these three can push to the device, so no page or log shows them.
    endpoint = models.CharField(max_length=2000, unique=True, editable=False)
    p256dh = models.CharField(max_length=100, editable=False)
    auth = models.CharField(max_length=30, editable=False)
    switched_off = models.JSONField(default=list, blank=True)  # values of `Kind`
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Device {self.pk}"

    @property
    def service(self) -> str:
        return urlsplit(self.endpoint).hostname or ""
