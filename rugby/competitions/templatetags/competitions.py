from django import template

from rugby.accounts.models import Manager
from rugby.competitions.models import Competition
from rugby.competitions.presentation.rounds import ordinal
from rugby.visibility.rules import listed

TROPHIES_SHOWN = 24

register = template.Library()
register.filter(ordinal)


@register.inclusion_tag("competitions/parts/trophies.html")
def trophies(manager: Manager, viewer_id: int | None) -> dict[str, object]:
    shown = listed(Competition.objects.organised(), viewer_id)
    won = manager.entries.trophy_winners().filter(competition__in=shown).select_related("competition")
    return {"won": won.order_by("-competition__finished_at")[:TROPHIES_SHOWN]}
