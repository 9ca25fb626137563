"""The notices that tournaments and leagues send. Each function runs with the competition locked."""

from collections.abc import Iterable
from enum import StrEnum, auto

from rugby.accounts import blocks
from rugby.accounts.models import Manager
from rugby.competitions.models import Competition, Kind, LeagueSeason, Status
from rugby.competitions.running.working_copy import LockedCompetition
from rugby.notices import sending


class Topic(StrEnum):
    """A manager has at most one notice on each of these, for each competition."""

    STATUS = auto()  # begun, paused, a moved deadline, cancelled
    PLACE = auto()  # given, refused or taken away
    ORGANISER = auto()
    LATECOMERS = auto()
    NEXT_MATCH = auto()  # a ready check, or a rival who is waiting


def tell(
    competition: Competition,
    manager_ids: Iterable[int | None],
    topic: Topic,
    code: str,
    about: int | None = None,
    **values: str,
) -> None:
    url, name = competition.get_absolute_url(), competition.name
    sending.notify(
        manager_ids, code, url=url, topic=f"{competition.pk}:{topic}", about=about, competition=name, **values
    )


def withdraw(competition: Competition, *topics: Topic, manager_id: int | None = None) -> None:
    for topic in topics:
        sending.withdraw(f"{competition.pk}:{topic}", None if manager_id is None else [manager_id])


def status(locked: LockedCompetition, code: str, by: Manager | None) -> None:
    """Tell the organiser, the entrants and the latecomers, except whoever made the change."""
    competition = locked.competition
    people = {
        competition.organiser_id,
        *(entrant.manager_id for entrant in locked.entrants),
        *competition.latecomers.values_list("manager", flat=True),
    }
    withdraw(competition, Topic.STATUS)
    tell(competition, people - {by and by.pk}, Topic.STATUS, code)


def begun(locked: LockedCompetition, by: Manager | None) -> None:
    """Only a league says that it has begun. A tournament asks its managers whether they are ready."""
    if locked.competition.kind == Kind.LEAGUE:
        status(locked, "league-begun", by)
    else:
        withdraw(locked.competition, Topic.STATUS)


def deadline_near(season: LeagueSeason, manager_ids: set[int | None]) -> None:
    """Each manager is told once of each deadline that is set."""
    competition, topic = season.competition, f"{season.pk}:deadline {season.deadlines_set}"
    url, untold = competition.get_absolute_url(), manager_ids - sending.already_told(topic)
    sending.notify(untold, "push-deadline-near", url=url, topic=topic, competition=competition.name)


def cancelled(locked: LockedCompetition, by: Manager | None) -> None:
    withdraw(locked.competition, Topic.ORGANISER, Topic.LATECOMERS)
    status(locked, "cancelled", by)


def deleted(competition: Competition) -> None:
    """Withdraw its notices, whose links are now dead, and tell anyone who was waiting for it to start."""
    withdraw(competition, *Topic)
    if competition.status == Status.OPEN:
        people = [competition.organiser_id, *competition.entrants.values_list("manager", flat=True)]
        sending.notify(people, "never-started", competition=competition.name)


def lost_place(competition: Competition, manager_id: int, code: str, by: Manager | None) -> None:
    """Tell a manager that they have lost their place, unless they gave it up themselves."""
    if manager_id != competition.organiser_id:
        withdraw(competition, Topic.STATUS, manager_id=manager_id)
    tell(competition, {manager_id} - {by and by.pk}, Topic.PLACE, code)


def new_organiser(competition: Competition, previous_id: int | None) -> None:
    withdraw(competition, Topic.ORGANISER)
    tell(competition, [competition.organiser_id], Topic.ORGANISER, "now-organiser")
    tell(competition, [previous_id], Topic.ORGANISER, "handed-over", about=competition.organiser_id)
    latecomers_changed(competition)


def latecomers_changed(competition: Competition) -> None:
    """While anyone is waiting for a place, the organiser has one notice, which names the latest to ask."""
    withdraw(competition, Topic.LATECOMERS)
    asking = competition.latecomers.exclude(manager__in=blocks.kept_from(competition.organiser_id))
    if latest := asking.exclude(manager=competition.organiser_id).last():
        tell(competition, [competition.organiser_id], Topic.LATECOMERS, "latecomer-asking", latest.manager_id)
