"""The worker's part: every match that the manager doesn't play, a few at a time.

Each change to a series queues `carry_on` for the new revision, and what that stores is a change too. So
there is one line of tasks for a series however many presses there were, others' tasks go in between, and a
task that runs twice finds that it has been overtaken.
"""

from contextlib import suppress

from django_tasks import task

from rugby.competitions.models import Fixture
from rugby.competitions.presentation.board import Board
from rugby.competitions.running import simulated_fixtures
from rugby.competitions.running.held import locked as locked_competition
from rugby.series.models import Series, Stage, Stretch, Tournament
from rugby.series.play import calendar
from rugby.series.play.locking import OvertakenError, locked
from rugby.series.play.outing import Outing, latest_tournaments

AT_A_TIME = 3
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
    """The other clubs keep pace with the manager's, so that the next opponents are known without a wait."""
    own, other = latest_tournaments(series)
    outing = Outing(own)
    next_round, mine = len(outing.played) + 1, outing.ready
    if series.simulating == Stretch.MATCH and mine:
        _play(series, own, [mine.fixture], was_asked_for=True)
        return
    for tournament, board in ((own, outing.board), (other, Board(other.competition))):
        due = [
            shown.fixture
            for shown in board.fixtures
            if shown.tie in board.progress.ready
            and shown.tie.round <= next_round
            and (not shown.has(outing.entrant) or (shown is mine and series.simulating))
        ]
        if due:
            _play(series, tournament, due[:AT_A_TIME])
            return
    if own.competition.over and other.competition.over:
        calendar.move_on(series)


def _play(series: Series, tournament: Tournament, due: list[Fixture], *, was_asked_for: bool = False) -> None:
    simulations = simulated_fixtures.play(tournament.competition, due)
    with locked(series.pk, series.revision) as held, locked_competition(tournament.competition_id) as playing:
        simulated_fixtures.count(playing, simulations)
        if was_asked_for:
            held.simulating = ""
