from django import template

from rugby.accounts.models import Manager
from rugby.series.words.achievements import FEATS

register = template.Library()


@register.inclusion_tag("series/parts/achievements.html")
def achievements(manager: Manager, viewer_id: int | None) -> dict[str, object]:
    """Only the manager sees those that are still to earn. Nothing here names a series or leads to one."""
    dates = dict(manager.achievements.values_list("feat", "earned_at"))
    return {
        "earned": [(described, dates[feat]) for feat, described in FEATS.items() if feat in dates],
        "to_earn": [each for feat, each in FEATS.items() if feat not in dates and manager.pk == viewer_id],
        "total": len(FEATS),
    }
