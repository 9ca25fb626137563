from django.conf import settings
from django.db import models
from django.utils import timezone


class DataExport(models.Model):
    """A manager has asked for their data. The worker writes it in parts, so any process can serve it."""

    manager = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    asked_at = models.DateTimeField(default=timezone.now)
    ready_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Data of manager {self.manager_id}"


class ExportPart(models.Model):
    """Some of one section's rows. A section with no rows has one part all the same."""

    export = models.ForeignKey(DataExport, models.CASCADE, related_name="parts")
    section = models.CharField(max_length=40)
    packed_rows = models.BinaryField()  # compressed JSON objects, with commas between them
    # The key of its last row, while the section may have more.
    continues_after = models.CharField(max_length=64, blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Part of {self.section}"
