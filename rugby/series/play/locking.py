"""How a series is changed: lock its row, write, and count the change in its revision.

Slow work is done first, from the series as it was read, and is stored only if the revision is still the same.
So whoever races, a step is taken once, and a process that is killed has either taken it or not begun.

Whoever holds a series may go on to lock its competitions, and then a match; never the other way round. The
one change that is made without this lock is the result of a live match, which `scheduler` applies to its two
clubs. Nothing else may change the manager's club until that is done.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from rugby.series.models import Series


class StaleSeriesError(Exception):
    """The series has moved on since it was read, or has been deleted. Nothing was changed."""


@contextmanager
def lock_series(series_id: str, revision: int | None = None) -> Iterator[Series]:
    """Nobody else can change the series until the block ends. An exception undoes all of it."""
    from rugby.series.play import simulating  # here, because its task uses this lock

    with transaction.atomic():
        series = Series.objects.not_deleted().select_for_update(no_key=True).filter(pk=series_id).first()
        if series is None or revision not in (None, series.revision):
            raise StaleSeriesError
        yield series
        series.revision += 1
        series.played_at = timezone.now()
        series.save()
        simulating.queue_next_batch(series)
