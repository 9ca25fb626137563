"""How a competition is changed: lock its row, change it in memory, let its scheduler act, and save.

Code that has locked a competition may go on to lock a match, so the reverse order would deadlock. That is why
a result is counted after the transaction that ends its match.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from rugby import hooks
from rugby.competitions.models import Competition, Status
from rugby.competitions.running.scheduler import scheduler_of
from rugby.competitions.running.working_copy import LockedCompetition
from rugby.matches.refusal import RefusedError, Why


@contextmanager
def lock_competition(competition_id: str) -> Iterator[LockedCompetition]:
    """Nobody else can change the competition until the block ends. An exception undoes all of it.

    Raises `Competition.DoesNotExist` if there is no such competition.
    """
    with transaction.atomic():
        competition = Competition.objects.select_for_update(no_key=True).get(pk=competition_id)
        locked, scheduler = LockedCompetition(competition), scheduler_of(competition)
        seen, competition.downtime_seen = competition.downtime_seen, locked.downtime
        if seen is not None and locked.downtime > seen:
            scheduler.extend_deadlines(locked, locked.downtime - seen)
        yield locked
        competition.due_at = None if competition.over else scheduler.advance(locked)
        locked.save()
        transaction.on_commit(lambda: hooks.competitions.changed(competition_id), robust=True)


@contextmanager
def lock_or_refuse(competition_id: str) -> Iterator[LockedCompetition]:
    """Lock a tournament or a league for a manager's request. Raises `RefusedError` if it is gone or over."""
    with transaction.atomic():
        # Only these kinds are looked up, so that nobody can lock a World Series' tournament by naming it.
        named = Competition.objects.organised().filter(pk=competition_id)
        if (competition := named.select_for_update(no_key=True).first()) is None:
            raise RefusedError("There is no such tournament or league.")
        if competition.over:
            ending = "is over" if competition.status == Status.FINISHED else "has been cancelled"
            raise RefusedError(f"This {competition.kind} {ending}.", Why.OVER)
        with lock_competition(competition_id) as locked:
            yield locked
