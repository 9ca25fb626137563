"""Deciding which devices a notice goes to, and the worker's task that sends it to one."""

import logging
from collections.abc import Collection, Iterable
from datetime import timedelta
from http import HTTPStatus

from django.utils import timezone
from django_tasks import task

from rugby import hooks
from rugby.guards.rate_limits import RateLimit
from rugby.notices.catalogue import Kind
from rugby.notices.models import Device, Notice
from rugby.notices.push import services
from rugby.worker.queue import PUSH_QUEUE

# Time for a manager who is between two pages to arrive, and for the notice to be taken back.
DELAY = timedelta(seconds=3)
# The wait before each further attempt, unless the service asks for a longer one.
RETRY_AFTER = (timedelta(seconds=30), timedelta(minutes=2), timedelta(minutes=20))
PUSHES = RateLimit("push messages", 60, timedelta(hours=1))  # to one device

logger = logging.getLogger(__name__)


def devices_wanting(kind: Kind, manager_ids: Collection[int]) -> list[Device]:
    devices = Device.objects.filter(manager__in=manager_ids)
    return [device for device in devices if kind not in device.switched_off]


def queue(notices: Iterable[Notice], devices: Collection[Device]) -> None:
    for notice in notices:
        for device in devices:
            if device.manager_id == notice.manager_id:
                send.using(run_after=timezone.now() + DELAY).enqueue(notice.pk, device.pk)


@task(queue_name=PUSH_QUEUE)
def send(notice_id: int, device_id: int, attempt: int = 0) -> None:
    """If this runs twice, the device shows one notification, because both have the same tag."""
    notice = Notice.objects.filter(pk=notice_id).select_related("about").first()
    if notice is None or (kind := notice.wording.push) is None:
        return
    device = next((one for one in devices_wanting(kind, [notice.manager_id]) if one.pk == device_id), None)
    time_left = notice.created_at + notice.wording.push_within - timezone.now()
    if device is None or time_left <= timedelta() or hooks.managers.has_page_in_view(notice.manager_id):
        return
    if not attempt and not PUSHES.allows(device.pk):
        return
    content = {"body": str(notice), "url": notice.url or "/", "tag": f"notice-{notice.pk}"}
    answer = services.post(device, content, int(time_left.total_seconds()))
    status = answer.status
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        device.delete()
    elif status is None or status >= HTTPStatus.MULTIPLE_CHOICES:
        logger.warning("%s: %s answered a push message with %s", device, device.service, status or "nothing")
        if _is_temporary(status) and attempt < len(RETRY_AFTER):
            wait = max(RETRY_AFTER[attempt], timedelta(seconds=answer.retry_after))
            # Behind first attempts, so that a service that is down doesn't delay the others' messages.
            send.using(run_after=timezone.now() + wait, priority=-10).enqueue(
                notice_id, device_id, attempt + 1
            )


def _is_temporary(status: int | None) -> bool:
    """Whether the same message may get through later."""
    return status in (None, HTTPStatus.TOO_MANY_REQUESTS) or (status or 0) >= HTTPStatus.INTERNAL_SERVER_ERROR
