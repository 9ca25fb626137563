"""The task that writes a manager's data, a few rows at a time so that other tasks can run between."""

import zlib
from datetime import timedelta

import msgspec
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django_tasks import task

from rugby.accounts.models import Manager
from rugby.guards.rate_limits import RateLimit
from rugby.matches.refusal import RefusedError
from rugby.personal_data.contents import SECTIONS
from rugby.personal_data.models import DataExport, ExportPart
from rugby.personal_data.section import Section
from rugby.worker.fairness import manager_queue
from rugby.worker.queue import ensure_queued

# An export is kept briefly, because it holds the names of managers who may delete their accounts.
KEPT_FOR = timedelta(days=1)
EXPORTS = RateLimit("data exports", 5, timedelta(days=1))  # for one manager


def current_export(manager: Manager) -> QuerySet[DataExport]:
    return DataExport.objects.filter(manager=manager, asked_at__gt=timezone.now() - KEPT_FOR)


@transaction.atomic
def request_export(manager: Manager) -> None:
    """Start afresh, unless the worker is writing one already."""
    list(Manager.objects.filter(pk=manager.pk).select_for_update(no_key=True))
    if current_export(manager).filter(ready_at=None).exists():
        return
    if not EXPORTS.allows(manager.pk):
        raise RefusedError(f"Your data can be prepared {EXPORTS.times} times a day. Try again tomorrow.")
    DataExport.objects.filter(manager=manager).delete()
    ensure_writing(DataExport.objects.create(manager=manager))


def ensure_writing(export: DataExport) -> None:
    ensure_queued(write_next_parts.using(queue_name=manager_queue(export.manager_id)), export.pk)


@task(priority=-25)  # The manager's own reviews and fixtures go first.
def write_next_parts(export_id: int) -> None:
    unfinished = DataExport.objects.filter(pk=export_id, ready_at=None)
    if (export := unfinished.select_related("manager").first()) is None:
        return
    last = export.parts.defer("packed_rows").last()
    parts = _parts_after(export, last)
    with transaction.atomic():
        if not unfinished.select_for_update().exists() or export.parts.only("pk").last() != last:
            return
        for part in parts:
            part.save()
        if not parts or (parts[-1].section == SECTIONS[-1].name and not parts[-1].continues_after):
            unfinished.update(ready_at=timezone.now())
        else:
            write_next_parts.using(queue_name=manager_queue(export.manager_id)).enqueue(export_id)


def forget_old() -> None:
    DataExport.objects.filter(asked_at__lt=timezone.now() - KEPT_FOR).delete()


def _parts_after(export: DataExport, last: ExportPart | None) -> list[ExportPart]:
    """Whole sections while they are small, until there is a task's worth of rows."""
    done = set(export.parts.filter(continues_after="").values_list("section", flat=True))
    parts, load = [], 0.0
    for section in (each for each in SECTIONS if each.name not in done):
        after = last.continues_after if last and last.section == section.name else ""
        part, count = _part(export, section, after)
        parts.append(part)
        if (load := load + count / section.batch_size) >= 1:
            break
    return parts


def _part(export: DataExport, section: Section, after: str) -> tuple[ExportPart, int]:
    every = section.rows(export.manager)
    rows = list((every.filter(pk__gt=after) if after else every)[: section.batch_size])
    text = b",\n".join(msgspec.json.encode(section.describe(row)) for row in rows)
    continues_after = str(rows[-1].pk) if len(rows) == section.batch_size else ""
    part = ExportPart(
        export=export, section=section.name, packed_rows=zlib.compress(text), continues_after=continues_after
    )
    return part, len(rows)
