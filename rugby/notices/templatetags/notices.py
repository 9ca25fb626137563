from django import template

from rugby.worker.models import Worker

register = template.Library()


@register.inclusion_tag("notices/worker_warning.html")
def worker_warning() -> dict[str, bool]:
    """For any part of a page that waits for a task. It is empty while a worker is running."""
    return {"is_down": not Worker.objects.alive().exists()}
