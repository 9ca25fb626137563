"""Making a plan's changes without holding up live matches."""

from contextlib import nullcontext

from django.db import IntegrityError, connection, transaction

from rugby.clubs.rosters.messages import RosterError
from rugby.clubs.rosters.plan import ClubPlan, Plan
from rugby.guards.batches import in_batches

ROWS_AT_A_TIME = 150


class PartlyStoredError(RosterError):
    pass


def store(plan: Plan) -> None:
    """Whole clubs, a few at a time. On PostgreSQL, where that holds up nobody, all in one transaction.

    Unless the plan was made in the caller's transaction, each batch is planned again under its lock, and
    `plan.clubs` then says what was really done.
    """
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
                stored += afresh.clubs
    except (RosterError, IntegrityError) as error:
        if all_or_nothing or not stored:
            raise
        raise PartlyStoredError(
            f"A club changed during the import, which stopped after {len(stored):,} of "
            f"{len(plan.clubs):,} clubs. Import the file again for the rest."
        ) from error
    plan.clubs = stored
