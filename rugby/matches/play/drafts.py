"""A quicker way to make a call: work it out from a snapshot to hand, and store it if that was current.

It needs no read, and no lock is held while the turn is played. Every change to a live match raises its
version, so a match that still has the snapshot's is as the snapshot says.
"""

from django.db import DEFAULT_DB_ALIAS, OperationalError, connections
from django.db.backends.base.base import BaseDatabaseWrapper

from rugby.matches.models import guarded_write
from rugby.matches.models.prepared import Statement
from rugby.matches.play import rows
from rugby.matches.play.locked_match import Change, LockedMatch
from rugby.matches.play.snapshot import Snapshot
from rugby.matches.refusal import RefusedError


class Draft(LockedMatch):
    """A changed copy. Nobody may be shown it until it has been saved."""

    def __init__(self, known: Snapshot) -> None:
        home, away = known.seats
        super().__init__(rows.copy(known.match), (rows.copy(home), rows.copy(away)))
        self.tally, self._drafted_from = known.tally, known.version
        self._changes: tuple[list[Statement], list[str]] | None = None

    def save_if_current(self) -> bool:
        database = connections[DEFAULT_DB_ALIAS]
        statements, columns = self._to_write(database)
        if saved := guarded_write.write_if_current(database, self.match.pk, self._drafted_from, statements):
            self._announce(columns)
        return saved

    def save_at_once(self, impatient: BaseDatabaseWrapper) -> bool:
        """For the event loop. It leaves to `save_if_current` whatever might wait, or must be announced."""
        statements, columns = self._to_write(impatient)
        if self._is_news(columns):
            return False
        try:
            return guarded_write.write_if_current(impatient, self.match.pk, self._drafted_from, statements)
        except OperationalError:
            return False

    def _to_write(self, database: BaseDatabaseWrapper) -> tuple[list[Statement], list[str]]:
        """Only once, since it raises the revisions."""
        self._changes = self._changes or super()._to_write(database)
        return self._changes


def draft(known: Snapshot, change: Change) -> Draft | None:
    """None if the change must be made under the lock. It must not use the database.

    An old snapshot may refuse what the match would allow, and the end of a match writes to other tables too.
    """
    drafted = Draft(known)
    try:
        change(drafted)
    except RefusedError:
        return None
    return None if drafted.match.over else drafted
