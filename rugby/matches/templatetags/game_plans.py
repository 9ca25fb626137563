from django import template

from rugby.accounts.models import Manager
from rugby.matches.models import Match
from rugby.matches.play import plan_matches

register = template.Library()


@register.simple_tag
def match_against_plan_of(viewer: object, match_id: str) -> Match | None:
    """The match, if it was played against this viewer's game plan."""
    return plan_matches.against(viewer).filter(pk=match_id).first() if isinstance(viewer, Manager) else None
