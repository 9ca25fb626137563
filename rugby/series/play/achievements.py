"""Storing a manager's achievements."""

from collections.abc import Iterable

from rugby.accounts.models import Manager
from rugby.series.models import Achievement, Series
from rugby.series.world.achievements import Feat


def grant(series: Series, feats: Iterable[Feat]) -> None:
    """Store the achievements. One that was earned before keeps its date."""
    if manager_id := series.manager_id:
        earned = [Achievement(manager_id=manager_id, feat=feat) for feat in feats]
        Achievement.objects.bulk_create(earned, ignore_conflicts=True)


def hand_over(guest: Manager, account: Manager) -> None:
    earned = list(account.achievements.values_list("feat", flat=True))
    guest.achievements.exclude(feat__in=earned).update(manager=account)
