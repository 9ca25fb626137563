from dataclasses import dataclass

from django import template
from django.db.models import Count, QuerySet

from rugby.clubhouses import competitions
from rugby.clubhouses.models import Clubhouse, Membership
from rugby.competitions.models import Competition

register = template.Library()


@dataclass(frozen=True)
class Hosting:
    """Says that a competition belongs to a clubhouse. `clubhouse` is None unless the viewer is a member."""

    clubhouse: Clubhouse | None


@register.simple_tag
def clubhouses_of(manager_id: int | None) -> QuerySet[Clubhouse]:
    if manager_id is None:
        return Clubhouse.objects.none()
    own = Clubhouse.objects.filter(pk__in=Membership.objects.filter(manager=manager_id).values("clubhouse"))
    return own.annotate(size=Count("memberships")).order_by("name")


@register.simple_tag
def hosting_of(competition: Competition, viewer_id: int | None) -> Hosting | None:
    if clubhouse := competitions.host_of(competition):
        return Hosting(clubhouse if clubhouse.membership_of(viewer_id) else None)
    return None
