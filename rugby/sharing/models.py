from django.conf import settings
from django.db import models
from django.utils import timezone


class StoredPicture(models.Model):
    """The latest picture or clip of one subject. Any row may be deleted, since it can be drawn again."""

    key = models.CharField(primary_key=True, max_length=64)  # a `Subject.key`
    digest = models.CharField(max_length=64)  # of the version of the subject that it shows
    drawn_at = models.DateTimeField(default=timezone.now, db_index=True)
    size = models.PositiveIntegerField()  # in bytes
    managers = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="pictures", blank=True)
    content = models.BinaryField()

    def __str__(self) -> str:
        return f"Picture of {self.key}"
