from django import template
from django.middleware.csrf import get_token

from rugby.notices.push import devices, keys
from rugby.worker.models import Worker

register = template.Library()


@register.inclusion_tag("notices/worker_warning.html")
def worker_warning() -> dict[str, bool]:
    """For any part of a page that waits for a task. It is empty while a worker is running."""
    return {"is_down": not Worker.objects.alive().exists()}


@register.inclusion_tag("notices/push_offer.html", takes_context=True)
def push_offer(context: template.Context, label: str) -> dict[str, str]:
    """A button that turns notifications on, for a page where a manager is about to wait for something.

    It is empty for a visitor who isn't signed in, and on a device that has them on.
    """
    request = context["request"]
    if not request.user.is_authenticated or devices.of(request):
        return {}
    return {"label": label, "key": keys.for_browsers(), "token": get_token(request)}
