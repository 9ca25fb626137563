"""Long runs of writes. SQLite has one lock for all writers, and live matches need it too."""

import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from django.db import connection, models

T = TypeVar("T")
Row = TypeVar("Row", bound=models.Model)

# A writer that finds the lock taken tries again within 25 ms, for its first tenth of a second.
PAUSE_SECONDS = 0.03


def in_batches(items: Iterable[T], most: int, size: Callable[[T], int] = lambda _: 1) -> Iterator[list[T]]:
    """The caller gives each batch a transaction. Between batches, this pauses to let a turn be stored."""
    batch: list[T] = []
    held = 0
    for item in items:
        if batch and held + size(item) > most:
            yield batch
            batch, held = [], 0
            if connection.vendor == "sqlite" and not connection.in_atomic_block:
                time.sleep(PAUSE_SECONDS)
        batch.append(item)
        held += size(item)
    if batch:
        yield batch


def create_all(model: type[Row], rows: Iterable[Row]) -> list[Row]:
    """`bulk_create` for a caller who needs the new keys, which SQLite doesn't give before 3.35."""
    if connection.features.can_return_rows_from_bulk_insert:
        return model._default_manager.bulk_create(rows)
    created = list(rows)
    for row in created:
        row.save(force_insert=True)
    return created
