"""Fixtures that nobody plays. The worker plays them with no lock held, and then stores and counts them."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from django_tasks import task
from django_tasks.base import Task

from rugby.coaching import replayable_match
from rugby.coaching.replayable_match import SimulatedMatch
from rugby.competitions.models import Competition, Fixture, Status
from rugby.competitions.running import results
from rugby.competitions.running.change_under_lock import lock_competition
from rugby.competitions.running.scheduler import scheduler_of
from rugby.competitions.running.working_copy import LockedCompetition
from rugby.engine.rules.edition import Length
from rugby.matches.models import Occasion
from rugby.matches.play import simulated, starting
from rugby.worker.fairness import manager_queue
from rugby.worker.queue import is_queued

# Few enough that the worker is soon free for others, and that storing them holds up no live match.
AT_A_TIME = 6


@dataclass(frozen=True)
class Simulation:
    key: str  # the fixture's
    played: SimulatedMatch
    labels: tuple[simulated.SideLabel, simulated.SideLabel]


def send_to_worker(locked: LockedCompetition, fixtures: Sequence[Fixture]) -> None:
    for fixture in fixtures:
        fixture.stage, fixture.match = Fixture.Stage.SIMULATING, None
    _enqueue(locked.competition, [fixture.key for fixture in fixtures])


def requeue_lost() -> None:
    waiting = Fixture.objects.filter(stage=Fixture.Stage.SIMULATING)
    for competition in Competition.objects.filter(
        pk__in=waiting.values("competition"), status=Status.RUNNING
    ):
        if not is_queued(_task_for(competition), competition.pk):
            _enqueue(competition, list(waiting.filter(competition=competition).values_list("key", flat=True)))


def _enqueue(competition: Competition, keys: list[str]) -> None:
    for first in range(0, len(keys), AT_A_TIME):
        _task_for(competition).enqueue(competition.pk, keys[first : first + AT_A_TIME])


def _task_for(competition: Competition) -> Task[[str, list[str]], None]:
    return simulate_fixtures.using(queue_name=manager_queue(competition.organiser_id))


@task(priority=20)  # ahead of the same person's reviews, since managers wait for their next match
def simulate_fixtures(competition_id: str, keys: list[str]) -> None:
    with suppress(Competition.DoesNotExist):
        competition = Competition.objects.get(pk=competition_id)
        due = competition.fixtures.filter(key__in=keys, stage=Fixture.Stage.SIMULATING)
        if simulations := play(competition, due.select_related("home__manager", "away__manager")):
            with lock_competition(competition_id) as locked:
                count(locked, simulations)


def play(competition: Competition, fixtures: Iterable[Fixture]) -> list[Simulation]:
    """Simulate the fixtures without storing them. The same fixture and sides always give the same match."""
    scheduler, simulations = scheduler_of(competition), []
    ties = competition.format.ties_by_key
    for fixture in fixtures:
        home, away = (scheduler.side(fixture, entrant) for entrant in fixture.sides)
        assert isinstance(home.club, starting.FixedSide)
        assert isinstance(away.club, starting.FixedSide)
        (home_coach, home_name), (away_coach, away_name) = (
            scheduler.coach(fixture, each) for each in (home, away)
        )
        played = replayable_match.simulate(
            home.club.squad,
            away.club.squad,
            (home_coach, away_coach),
            f"{competition.seed}:{fixture.key}",
            knock_out=ties[fixture.key].knock_out,
            length=Length(competition.length),
        )
        simulations.append(
            Simulation(fixture.key, played, (_label(home, home_name), _label(away, away_name)))
        )
    return simulations


def count(locked: LockedCompetition, simulations: Iterable[Simulation]) -> None:
    """Store and count them, except any whose fixture has since been played or kicked off."""
    if locked.competition.status != Status.RUNNING:
        return
    unplayed = (Fixture.Stage.TO_COME, Fixture.Stage.SIMULATING)
    fresh = [each for each in simulations if locked.fixtures[each.key].stage in unplayed]
    occasion = Occasion(locked.competition.kind)
    matches = simulated.store_all([(each.played, each.labels) for each in fresh], occasion)
    for simulation, match in zip(fresh, matches, strict=True):
        fixture, played = locked.fixtures[simulation.key], simulation.played
        fixture.match = match
        results.count(locked, fixture, played.state, played.tally, played.tries)


def _label(side: starting.Entrant, name: str) -> simulated.SideLabel:
    manager_id = side.manager.pk if side.manager else None
    return simulated.SideLabel(side.club.colour, side.club.trim, name, side.level, manager_id)
