"""The worker's task, which simulates every match that the manager doesn't play, a batch at a time.

Each change to a series queues the task for the new revision, and storing a batch is itself a change. A task
for an older revision does nothing. So a series has one chain of tasks however many presses there were, other
people's tasks can run between its batches, and a task that runs twice changes nothing.
"""

from contextlib import suppress

from django_tasks import task
from django_tasks.base import Task

from rugby.competitions.models import Fixture
from rugby.competitions.presentation.overview import Overview
from rugby.competitions.running import simulated_fixtures
from rugby.competitions.running.change_under_lock import lock_competition
from rugby.competitions.running.simulated_fixtures import AT_A_TIME
from rugby.series.models import Series, SimulationScope, Stage, Tournament
from rugby.series.play import transitions
from rugby.series.play.locking import StaleSeriesError, lock_series
from rugby.series.play.own_fixtures import OwnFixtures, latest_tournaments
from rugby.worker.fairness import manager_queue
from rugby.worker.queue import ensure_queued

# Among the manager's own tasks, a wait of seconds goes first, and a wait of minutes goes after reviews.
_SHORT_WAIT, _LONG_WAIT = 30, 0


def queue_next_batch(series: Series) -> None:
    if series.simulating or series.stage == Stage.TOURNAMENT:
        task_for(series).enqueue(series.pk, series.revision)


def requeue_lost() -> None:
    being_simulated = Series.objects.not_deleted().exclude(simulating="")
    for series in being_simulated.only("manager", "simulating", "revision"):
        requeue_if_lost(series)


def requeue_if_lost(series: Series) -> None:
    ensure_queued(task_for(series), series.pk, series.revision)


def task_for(series: Series) -> Task[..., None]:
    priority = _LONG_WAIT if series.is_simulating_long else _SHORT_WAIT
    return simulate_next_batch.using(queue_name=manager_queue(series.manager_id), priority=priority)


@task(priority=_SHORT_WAIT)
def simulate_next_batch(series_id: str, revision: int | None = None) -> None:
    series = Series.objects.not_deleted().filter(pk=series_id).select_related("manager").first()
    if series is None or revision not in (None, series.revision):
        return
    with suppress(StaleSeriesError):
        if series.stage == Stage.TOURNAMENT:
            _play_batch(series)
        elif series.simulating:
            transitions.advance(series)


def _play_batch(series: Series) -> None:
    """Other clubs' matches are simulated while the manager reads or plays, so there is seldom a wait."""
    own, other = latest_tournaments(series)
    own_fixtures = OwnFixtures(own)
    if series.simulating == SimulationScope.MATCH and own_fixtures.ready:
        _play(series, own, [own_fixtures.ready.fixture], ends_simulation=True)
    elif due := _due_in_own_division(own_fixtures, own_too=bool(series.simulating)):
        _play(series, own, due[:AT_A_TIME])
    elif not other.competition.over:
        if own_fixtures.begun:  # No CPU is spent on a series that is abandoned before it kicks off.
            _play(series, other, [shown.fixture for shown in Overview(other.competition).ready][:AT_A_TIME])
    elif own.competition.over:
        transitions.advance(series)


def _due_in_own_division(own_fixtures: OwnFixtures, *, own_too: bool) -> list[Fixture]:
    """No club gets beyond the round that the manager's is in."""
    return [
        shown.fixture
        for shown in own_fixtures.overview.ready
        if shown.tie.round <= len(own_fixtures.played) + 1
        and (own_too or not shown.has(own_fixtures.entrant))
    ]


def _play(
    series: Series, tournament: Tournament, due: list[Fixture], *, ends_simulation: bool = False
) -> None:
    simulations = simulated_fixtures.play(tournament.competition, due)
    with lock_series(series.pk, series.revision) as locked:
        with lock_competition(tournament.competition_id) as playing:
            simulated_fixtures.count(playing, simulations)
        if ends_simulation:
            locked.simulating = ""
