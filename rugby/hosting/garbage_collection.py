"""When a server runs Python's garbage collector, which stops every match while it works."""

import gc

from rugby.matches.live.periodic import Periodic


def tune_gc() -> None:
    """Call this once everything is imported. Those objects are never freed, so they needn't be searched."""
    gc.collect()
    gc.freeze()
    # With the default threshold of 700, every turn would trigger a collection. Survivors move to the
    # oldest generation quickly, because collecting a large middle generation takes over 100 ms.
    gc.set_threshold(5_000, 1, 100)


async def _collect() -> None:
    """A closed connection leaves cycles in the oldest generation, which would otherwise pile up for hours."""
    gc.collect()


FULL_COLLECTION = Periodic(_collect, every=300)
