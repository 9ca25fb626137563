from django import template

from rugby.accounts.models import Manager
from rugby.rivals import records, reports
from rugby.rivals.records import Record

register = template.Library()


@register.simple_tag
def recent_rivals(viewer: object, most: int) -> list[tuple[Manager, Record]]:
    return records.recent_rivals(viewer, most) if isinstance(viewer, Manager) else []


@register.simple_tag
def record_against(viewer: object, rival: Manager) -> Record | None:
    return records.between(viewer, rival) if isinstance(viewer, Manager) else None


@register.simple_tag
def open_reports() -> int:
    return reports.open_reports().count()
