"""How the servers and the worker are doing, for the admin's first page."""

from typing import Any

from django import template
from django.conf import settings
from django.db.models import Count, Min
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from rugby.matches.live.attendance import PRESUMED_DEAD
from rugby.matches.models import Attendance, Match, Process
from rugby.matches.play import capacity
from rugby.worker.models import Worker

register = template.Library()


@register.inclusion_tag("admin/server_status.html")
def server_status() -> dict[str, Any]:
    sockets = dict(Attendance.objects.values_list("process").annotate(Count("pk")))
    alive = Process.objects.filter(seen_at__gte=timezone.now() - PRESUMED_DEAD).order_by("pk")
    servers = [(process, sockets.get(process.pk, 0)) for process in alive]
    being_played = capacity.being_played()
    return {
        "live_matches": Match.objects.live().count(),
        "being_played": being_played,
        "limit": settings.MATCH_LIMIT,
        "is_full": capacity.is_full(being_played),
        "sockets": sum(count for _, count in servers),
        "servers": servers,
        "workers": Worker.objects.alive().count(),
        "waiting": DBTaskResult.objects.ready().aggregate(tasks=Count("pk"), since=Min("enqueued_at")),
        "failed": DBTaskResult.objects.failed().count(),
    }
