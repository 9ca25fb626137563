from django import template

from rugby.competitions.models import Entrant
from rugby.tv.scores import short_name_of

register = template.Library()


@register.filter
def short_name(entrant: Entrant) -> str:
    return short_name_of(entrant.squad)
