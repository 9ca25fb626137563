"""How a competition is changed: lock its row, change it and its entrants and fixtures, and save what differs.

Whoever holds a competition may go on to lock a match, so nobody who holds a match may lock a competition.
That is why a result is counted after the transaction that ends its match.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import cached_property
from typing import TypeVar

from django.db import models, transaction
from django.utils import timezone

from rugby.competitions.formats.format import Format, Progress
from rugby.competitions.formats.ties import Tie
from rugby.competitions.models import Competition, Entrant, Fixture, Status
from rugby.competitions.running.director import Director, directors
from rugby.competitions.signals import competition_changed
from rugby.guards.batches import create_all
from rugby.matches.models import Tick
from rugby.matches.play.deadlines import DOWNTIME

Row = TypeVar("Row", bound=models.Model)


@contextmanager
def locked(competition_id: str) -> Iterator["HeldCompetition"]:
    """Nobody else can change it until the block ends, and then its director does whatever is due.

    An exception undoes all of it. If there is no such competition, that is `Competition.DoesNotExist`.
    """
    with transaction.atomic():
        held = HeldCompetition(Competition.objects.select_for_update(no_key=True).get(pk=competition_id))
        held.give_back_downtime()
        yield held
        held.competition.due_at = None if held.competition.over else held.director.advance(held)
        held.save()


class HeldCompetition:
    def __init__(self, competition: Competition) -> None:
        self._as_read: dict[int, dict[str, object]] = {}
        self.competition = self._watch(competition)
        self.entrants = [self._watch(entrant) for entrant in competition.entrants.all()]  # by number
        self.fixtures: dict[str, Fixture] = {}  # by key, in the order of play
        by_id = {entrant.pk: entrant for entrant in self.entrants}
        for fixture in competition.fixtures.all():
            fixture.home, fixture.away = by_id.get(fixture.home_id or 0), by_id.get(fixture.away_id or 0)
            self.fixtures[fixture.key] = self._watch(fixture)
        self.now, self._downtime = server_time()
        self._progress: Progress | None = None

    @property
    def director(self) -> Director:
        return directors[self.competition.kind]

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
        return next(tie for tie in self.format.ties if tie.key == fixture.key)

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
        self.entrants += map(self._watch, create_all(Entrant, entrants))

    def delete_entrant(self, entrant: Entrant) -> None:
        """Only before the draw."""
        self.entrants.remove(entrant)
        entrant.delete()

    def add_fixtures(self, fixtures: list[Fixture]) -> None:
        self.fixtures.update((new.key, self._watch(new)) for new in create_all(Fixture, fixtures))

    def give_back_downtime(self) -> None:
        seen, self.competition.downtime_seen = self.competition.downtime_seen, self._downtime
        if seen is not None and self._downtime > seen:
            self.director.give_back(self, self._downtime - seen)

    def save(self) -> None:
        self.competition.revision += 1
        self.competition.changed_at = timezone.now()
        for row in (*self.entrants, *self.fixtures.values(), self.competition):
            as_read, now = self._as_read[id(row)], _columns(row)
            if changed := [name for name in now if now[name] != as_read[name]]:
                row.save(update_fields=changed)
        competition_id = self.competition.pk
        transaction.on_commit(
            lambda: competition_changed.send(Competition, competition_id=competition_id), robust=True
        )

    def _watch(self, row: Row) -> Row:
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
