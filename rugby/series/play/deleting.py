"""Deleting a series. Its manager loses it at once, and the worker deletes its rows a few at a time."""

from django.db import transaction
from django_tasks import task

from rugby.competitions import tidying
from rugby.competitions.models import Competition, Fixture
from rugby.matches.play import rulings
from rugby.series.models import Series
from rugby.worker.queue import ensure_queued

_TOURNAMENTS_A_TASK = 4


@transaction.atomic
def delete(series_id: str) -> None:
    if Series.objects.not_deleted().filter(pk=series_id).update(manager=None):
        purge.enqueue(series_id)


def requeue_lost() -> None:
    for series_id in Series.objects.filter(manager=None).values_list("pk", flat=True):
        ensure_queued(purge, series_id)


@task(priority=-10)
def purge(series_id: str) -> None:
    """The latest tournaments go first, since one may have a live match. Matches played by hand stay."""
    competitions = Competition.objects.filter(series_tournament__series=series_id)
    ids = competitions.order_by("-series_tournament__pk").values_list("pk", flat=True)
    latest = Competition.objects.filter(pk__in=list(ids[:_TOURNAMENTS_A_TASK]))
    for fixture in Fixture.objects.filter(competition__in=latest, stage=Fixture.Stage.LIVE):
        if fixture.match_id:
            rulings.stop(fixture.match_id)
    tidying.delete(latest)
    if competitions.exists():
        purge.enqueue(series_id)
    else:
        Series.objects.filter(pk=series_id).delete()
