"""A locked competition in memory, with its entrants and fixtures. Saving it writes only what changed."""

from datetime import datetime, timedelta
from functools import cached_property
from typing import TypeVar

from django.db import models
from django.utils import timezone

from rugby.competitions.formats.format import Format, Progress
from rugby.competitions.formats.ties import Tie
from rugby.competitions.models import Competition, Entrant, Fixture, Status
from rugby.guards.batches import create_all
from rugby.matches.models import Tick
from rugby.matches.play.timekeeper_election import DOWNTIME

Row = TypeVar("Row", bound=models.Model)


class LockedCompetition:
    def __init__(self, competition: Competition) -> None:
        self._as_read: dict[int, dict[str, object]] = {}
        self.competition = self._track(competition)
        self.entrants = [self._track(entrant) for entrant in competition.entrants.all()]  # by number
        self.fixtures: dict[str, Fixture] = {}  # by key, in the order of play
        by_id = {entrant.pk: entrant for entrant in self.entrants}
        for fixture in competition.fixtures.all():
            fixture.home, fixture.away = by_id.get(fixture.home_id or 0), by_id.get(fixture.away_id or 0)
            self.fixtures[fixture.key] = self._track(fixture)
        self.now, self.downtime = server_time()
        self._progress: Progress | None = None

    @cached_property
    def format(self) -> Format:
        return self.competition.format

    @property
    def progress(self) -> Progress:
        scores = {key: score for key, fixture in self.fixtures.items() if (score := fixture.score)}
        if self._progress is None or len(self._progress.played) != len(scores):
            self._progress = self.format.progress(scores)
        return self._progress

    def tie(self, fixture: Fixture) -> Tie:
        return self.format.ties_by_key[fixture.key]

    def ready(self) -> list[Fixture]:
        """The fixtures that could begin: both sides are known, and have played all their earlier ones."""
        if self.competition.status != Status.RUNNING:
            return []
        fixtures = (self.fixtures[tie.key] for tie in self.progress.ready)
        return [fixture for fixture in fixtures if fixture.stage == Fixture.Stage.TO_COME]

    def entrant_of(self, manager_id: int) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.manager_id == manager_id), None)

    def add_entrants(self, entrants: list[Entrant]) -> None:
        for entrant in entrants:
            entrant.competition = self.competition
        self.entrants += map(self._track, create_all(Entrant, entrants))

    def delete_entrant(self, entrant: Entrant) -> None:
        """Call this only before the draw."""
        self.entrants.remove(entrant)
        entrant.delete()

    def add_fixtures(self, fixtures: list[Fixture]) -> None:
        self.fixtures.update((new.key, self._track(new)) for new in create_all(Fixture, fixtures))

    def save(self) -> None:
        self.competition.revision += 1
        self.competition.changed_at = timezone.now()
        for row in (*self.entrants, *self.fixtures.values(), self.competition):
            as_read, now = self._as_read[id(row)], _columns(row)
            if changed := [name for name in now if now[name] != as_read[name]]:
                row.save(update_fields=changed)

    def _track(self, row: Row) -> Row:
        self._as_read[id(row)] = _columns(row)
        return row


def server_time() -> tuple[datetime, timedelta]:
    """The moment up to which deadlines may run, and all the downtime until then.

    While the server is down, and until its first tick has counted the gap, time stands still.
    """
    tick, now = Tick.objects.first(), timezone.now()
    if tick is None:
        return now, timedelta()
    return (now if now - tick.at <= DOWNTIME else tick.at), tick.downtime


def _columns(row: models.Model) -> dict[str, object]:
    """A list or a dict counts as changed only when it is replaced."""
    return {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}
