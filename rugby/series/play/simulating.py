"""The worker's part: every match that the manager doesn't play, a few at a time.

Each change to a series queues `carry_on` for the new revision, and what that stores is a change too. So
there is one line of tasks for a series however many presses there were, others' tasks go in between, and a
task that runs twice finds that it has been overtaken.
"""

from contextlib import suppress

from django_tasks import task

from rugby.competitions.models import Fixture
from rugby.competitions.presentation.board import Board
from rugby.competitions.presentation.fixtures import ShownFixture
from rugby.competitions.running import simulated_fixtures
from rugby.competitions.running.held import locked as locked_competition
from rugby.competitions.running.simulated_fixtures import AT_A_TIME
from rugby.series.models import Series, Stage, Stretch, Tournament
from rugby.series.play import calendar
from rugby.series.play.locking import OvertakenError, locked
from rugby.series.play.outing import Outing, latest_tournaments

# Both are behind other people's fixtures and reviews. A wait of seconds goes before a wait of minutes.
_SHORT_WAIT, _LONG_WAIT = 10, 0


def wake(series: Series) -> None:
    if series.simulating or series.stage == Stage.TOURNAMENT:
        long = series.simulating in (Stretch.TOURNAMENT, Stretch.SEASON)
        carry_on.using(priority=_LONG_WAIT if long else _SHORT_WAIT).enqueue(series.pk, series.revision)


@task(priority=_SHORT_WAIT)
def carry_on(series_id: str, revision: int | None = None) -> None:
    series = Series.objects.kept().filter(pk=series_id).select_related("manager").first()
    if series is None or revision not in (None, series.revision):
        return
    with suppress(OvertakenError):
        if series.stage == Stage.TOURNAMENT:
            _play_some(series)
        elif series.simulating:
            calendar.move_on(series)


def _play_some(series: Series) -> None:
    """Others play while the manager reads or plays, so that there is seldom anything to wait for."""
    own, other = latest_tournaments(series)
    outing = Outing(own)
    if series.simulating == Stretch.MATCH and outing.ready:
        _play(series, own, [outing.ready.fixture], was_asked_for=True)
    elif due := _due_in_own_division(outing, own_too=bool(series.simulating)):
        _play(series, own, due[:AT_A_TIME])
    elif not other.competition.over:
        if outing.begun:  # Until then the manager may never come back.
            _play(series, other, [shown.fixture for shown in _ready(Board(other.competition))][:AT_A_TIME])
    elif own.competition.over:
        calendar.move_on(series)


def _due_in_own_division(outing: Outing, *, own_too: bool) -> list[Fixture]:
    """No club gets beyond the round that the manager's is in."""
    return [
        shown.fixture
        for shown in _ready(outing.board)
        if shown.tie.round <= len(outing.played) + 1 and (own_too or not shown.has(outing.entrant))
    ]


def _ready(board: Board) -> list[ShownFixture]:
    ready = board.progress.ready
    return [shown for shown in board.fixtures if shown.tie in ready and not shown.live]


def _play(series: Series, tournament: Tournament, due: list[Fixture], *, was_asked_for: bool = False) -> None:
    simulations = simulated_fixtures.play(tournament.competition, due)
    with locked(series.pk, series.revision) as held, locked_competition(tournament.competition_id) as playing:
        simulated_fixtures.count(playing, simulations)
        if was_asked_for:
            held.simulating = ""
