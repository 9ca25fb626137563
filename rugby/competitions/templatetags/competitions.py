from django import template

from rugby.accounts.models import Manager
from rugby.competitions.models import ORGANISED_KINDS
from rugby.competitions.presentation.rounds import ordinal

TROPHIES_SHOWN = 24

register = template.Library()
register.filter(ordinal)


@register.inclusion_tag("competitions/parts/trophies.html")
def trophies(manager: Manager) -> dict[str, object]:
    won = manager.entries.filter(place=1, competition__kind__in=ORGANISED_KINDS).select_related("competition")
    return {"won": won.order_by("-competition__finished_at")[:TROPHIES_SHOWN]}
