"""Work that must go on with nobody watching, even if its task was deleted or has used up its attempts.

The worker looks for it every few seconds. A page that waits for a task calls `ensure_queued` itself.
"""

from rugby.competitions.running import simulated_fixtures
from rugby.series.play import deleting, simulating


def requeue_lost() -> None:
    simulated_fixtures.requeue_lost()
    simulating.requeue_lost()
    deleting.requeue_lost()
