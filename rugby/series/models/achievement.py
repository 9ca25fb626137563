from django.conf import settings
from django.db import models
from django.utils import timezone

from rugby.series.words.achievements import FEATS
from rugby.series.world.achievements import Feat


class Achievement(models.Model):
    """It doesn't say which series it was earned in, since a profile is public and a series is not."""

    manager = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="achievements", db_index=False
    )
    feat = models.CharField(max_length=20)
    earned_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["manager", "feat"], name="one_achievement_a_feat")]

    def __str__(self) -> str:
        return FEATS[Feat(self.feat)].name
