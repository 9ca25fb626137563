"""Making a plan's changes without holding up live matches."""

import hashlib
from contextlib import nullcontext

from django.db import DatabaseError, connection, transaction

from rugby.clubs.models import UnfinishedImport
from rugby.clubs.rosters.messages import RosterError, listed
from rugby.clubs.rosters.plan import ClubPlan, Plan
from rugby.guards.batches import in_batches

ROWS_AT_A_TIME = 150


class PartlyStoredError(RosterError):
    pass


def store(plan: Plan) -> None:
    """Stores whole clubs, a few at a time.

    On PostgreSQL the batches share one transaction. On SQLite that would stop every live match for seconds,
    so each batch commits, together with an `UnfinishedImport` that the last batch deletes.

    Unless the plan was made in the caller's transaction, each batch is planned again under its lock, and
    `plan.clubs` then says what was really done.
    """
    names = [part.club.name for part in plan.clubs]
    key = hashlib.sha256(repr(sorted(names)).encode()).hexdigest()
    if plan.has_locked_clubs:
        plan.apply()
        return
    stored: list[ClubPlan] = []
    all_or_nothing = connection.vendor == "postgresql"
    try:
        with transaction.atomic() if all_or_nothing else nullcontext():
            for batch in in_batches(plan.clubs, ROWS_AT_A_TIME, lambda part: len(part.entries)):
                with transaction.atomic():
                    afresh = plan.replan(batch)
                    afresh.apply()
                    if (done := len(stored) + len(batch)) < len(names):
                        progress = {"clubs": listed(names, 3), "stored": done, "total": len(names)}
                        UnfinishedImport.objects.update_or_create(key=key, defaults=progress)
                    elif stored:
                        UnfinishedImport.objects.filter(key=key).delete()
                stored += afresh.clubs
    except (RosterError, DatabaseError, KeyboardInterrupt) as error:
        if all_or_nothing or not stored:
            raise
        raise PartlyStoredError(
            f"The import stopped after {len(stored):,} of {len(names):,} clubs. "
            "Import the file again for the rest.",
            *getattr(error, "mistakes", ()),
        ) from error
    plan.clubs = stored
