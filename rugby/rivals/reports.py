"""Reporting a manager's name to the admins."""

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from rugby.accounts.models import Manager
from rugby.matches.refusal import RefusedError
from rugby.notices import sending
from rugby.rivals import direct_challenges, limits
from rugby.rivals.models import NameReport

_TOPIC = "name-reports"


@transaction.atomic
def report(reporter: Manager, manager: Manager, reason: str) -> None:
    """Reporting the same name again, before an admin has closed the report, only changes its reason."""
    if reporter == manager:
        raise RefusedError("You can’t report your own name.")
    direct_challenges.lock_pair(reporter, manager)
    earlier = NameReport.objects.filter(reporter=reporter, manager=manager, name=str(manager), closed_at=None)
    if not earlier.update(reason=reason):
        NameReport.objects.create(reporter=reporter, manager=manager, name=str(manager), reason=reason)
        admins = Manager.objects.with_perm(
            "rivals.change_namereport", backend="django.contrib.auth.backends.ModelBackend"
        ).filter(is_staff=True)
        url = reverse("admin:rivals_namereport_changelist")
        sending.notify(admins.values_list("pk", flat=True), "name-reported", url=url, topic=_TOPIC)


def open_reports() -> QuerySet[NameReport]:
    return NameReport.objects.filter(closed_at=None)


@transaction.atomic
def close(reports: QuerySet[NameReport]) -> int:
    closed = reports.filter(closed_at=None).update(closed_at=timezone.now())
    if not open_reports().exists():
        sending.withdraw(_TOPIC)
    return closed


def hand_over(guest: Manager, account: Manager) -> None:
    guest.reports_made.update(reporter=account)
    guest.reports_against.update(manager=account)


def forget_old() -> None:
    NameReport.objects.filter(closed_at__lt=timezone.now() - limits.KEEP_CLOSED_REPORTS).delete()
