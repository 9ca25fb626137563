"""Two managers meeting to play live: one says that they are ready, and the other kicks off."""

from datetime import datetime, timedelta

from django.db.models import QuerySet

from rugby.competitions import limits
from rugby.competitions.models import Competition, Entrant, Fixture, LeagueEntry
from rugby.competitions.pages.poller import room_of
from rugby.competitions.running.working_copy import LockedCompetition
from rugby.matches.models import Attendance
from rugby.matches.models.challenge import OFFERS_ROOM

# For this long after pressing, a manager is there even with no socket: their page may still be loading.
_JUST_PRESSED = timedelta(seconds=30)


def waits_in(competition: Competition) -> QuerySet[LeagueEntry]:
    return LeagueEntry.objects.filter(entrant__competition=competition, waiting_since__isnull=False)


def set_waiting(entrant: Entrant, since: datetime | None) -> None:
    LeagueEntry.objects.update_or_create(entrant=entrant, defaults={"waiting_since": since})


def is_there(entrant: Entrant, now: datetime) -> bool:
    """Whether the manager is waiting with a page open, so that they would see the match begin."""
    since = LeagueEntry.of(entrant).waiting_since
    if since is None or since + limits.WAIT_TO_MEET <= now:
        return False
    rooms = room_of(entrant.competition_id, entrant.manager_id), f"{OFFERS_ROOM}{entrant.manager_id}"
    return now - since < _JUST_PRESSED or Attendance.objects.filter(room__in=rooms).exists()


def forget_stale_waits(locked: LockedCompetition, due: list[Fixture]) -> datetime | None:
    """End the waits that have timed out or have no rival left. Returns when the next one times out."""
    to_come = [fixture.sides for fixture in due if fixture.stage == Fixture.Stage.TO_COME]
    may_meet = [side for sides in to_come if not any(each.is_computer for each in sides) for side in sides]
    waits = waits_in(locked.competition)
    standing = list(waits.filter(entrant__in=may_meet, waiting_since__gt=locked.now - limits.WAIT_TO_MEET))
    waits.exclude(pk__in=[entry.pk for entry in standing]).update(waiting_since=None)
    return min((entry.wait_ends for entry in standing if entry.wait_ends), default=None)
