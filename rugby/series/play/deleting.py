"""Deleting a series. Its manager loses it at once, and the worker deletes its rows a few at a time."""

from django.db import transaction
from django_tasks import task

from rugby.competitions.models import Competition, Fixture
from rugby.guards.batches import in_batches
from rugby.matches.models import Match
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
    latest = competitions.order_by("-series_tournament__pk")[:_TOURNAMENTS_A_TASK]
    for [competition] in in_batches(list(latest), 1):
        for fixture in competition.fixtures.filter(stage=Fixture.Stage.LIVE):
            if fixture.match_id:
                rulings.stop(fixture.match_id)
        with transaction.atomic():
            list(Competition.objects.select_for_update().filter(pk=competition.pk))
            Match.objects.filter(fixture__competition=competition, simulated=True).delete()
            competition.delete()
    if competitions.exists():
        purge.enqueue(series_id)
    else:
        Series.objects.filter(pk=series_id).delete()
