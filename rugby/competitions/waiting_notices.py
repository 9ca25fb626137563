"""What tournaments and leagues are asking of their managers, or keeping them waiting for, at this moment."""

from collections.abc import Iterator

from django.utils import timezone

from rugby.accounts import blocks
from rugby.competitions import limits
from rugby.competitions.models import Competition, Fixture, Kind, LeagueEntry, Status
from rugby.notices.models import Notice


def current() -> list[Notice]:
    """Return unsaved notices for every manager. This is cheap, as few fixtures are ever in these states."""
    return [*_ready_checks(), *_rivals_waiting(), *_waiting_for_worker()]


def _ready_checks() -> Iterator[Notice]:
    running = Competition.objects.filter(kind=Kind.TOURNAMENT, status=Status.RUNNING)
    waiting = Fixture.objects.filter(
        competition__in=running, stage=Fixture.Stage.TO_COME, due_at__isnull=False
    )
    for fixture in waiting.select_related("competition", "home", "away"):
        for side in fixture.sides:
            if side.manager_id and not side.is_ready:
                yield _prompt(side.manager_id, "ready-check", fixture.competition)


def _rivals_waiting() -> Iterator[Notice]:
    waits = LeagueEntry.objects.filter(
        waiting_since__gt=timezone.now() - limits.WAIT_TO_MEET, entrant__competition__status=Status.RUNNING
    )
    for wait in waits.select_related("entrant__competition__league_season"):
        entrant, league = wait.entrant, wait.entrant.competition
        due = league.fixtures.filter(round=league.league_season.round, stage=Fixture.Stage.TO_COME)
        for fixture in (due.filter(home=entrant) | due.filter(away=entrant)).select_related("home", "away"):
            rival = next(side for side in fixture.sides if side != entrant)
            if rival.manager_id and not blocks.between(rival.manager_id, entrant.manager_id):
                yield _prompt(rival.manager_id, "rival-waiting", league, rival=entrant.manager_name)


def _waiting_for_worker() -> Iterator[Notice]:
    for competition in Competition.objects.waiting_for_worker().prefetch_related("entrants"):
        people = {competition.organiser_id, *(entrant.manager_id for entrant in competition.entrants.all())}
        yield from (_prompt(pk, "held-up", competition) for pk in people if pk)


def _prompt(manager_id: int, code: str, competition: Competition, **values: str) -> Notice:
    values["competition"] = competition.name
    return Notice(manager_id=manager_id, code=code, values=values, url=competition.get_absolute_url())
