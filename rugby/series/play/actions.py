"""What Continue, Simulate and Stop do.

A page sends the `step_key` that it was drawn at. If the series has gone past that step, the press is refused,
so a double press or an old tab can't play a second match.
"""

from contextlib import suppress

from rugby.competitions.running import live_fixtures
from rugby.competitions.running.change_under_lock import lock_competition
from rugby.matches.models import Assistance
from rugby.matches.refusal import RefusedError, Why
from rugby.series.models import MatchMode, Series, SimulationScope, Stage
from rugby.series.models.tournament import DECIDED
from rugby.series.play import delegation, transitions
from rugby.series.play.locking import StaleSeriesError, lock_series
from rugby.series.play.own_fixtures import OwnFixtures
from rugby.series.play.stored_world import own_row
from rugby.series.world.dilemmas.kinds import Answer

_STALE_PAGE = "The series had moved on since that page was opened. This is where it stands."


def step_key(series: Series, own_fixtures: OwnFixtures) -> str:
    return f"{series.season}-{series.tournament}-{series.stage}-{len(own_fixtures.played)}-{series.club_id}"


def continue_series(
    series: Series, sent_key: str, way: MatchMode, answer: Answer | None = None, job: int | None = None
) -> str | None:
    """Take the next step, with the decision that its page asked for: both are stored, or neither.

    Returns the id of a match if the manager should be sent to it.
    """
    if series.stage != Stage.TOURNAMENT:
        check_not_stale(series, OwnFixtures.latest(series), sent_key)
        if not series.simulating:
            with suppress(StaleSeriesError):
                transitions.advance(series, answer, job)
        return None
    with lock_series(series.pk) as series:
        own_fixtures = OwnFixtures.latest(series)
        if live := own_fixtures.live:
            match_id: str | None = live.fixture.match_id
            return match_id
        check_not_stale(series, own_fixtures, sent_key)
        if series.simulating or not (due := own_fixtures.ready):
            return None
        _answer_before_a_match(series, own_fixtures, answer)
        series.way = way
        if way is MatchMode.SIMULATED:
            series.simulating = SimulationScope.MATCH
            return None
        assistant = Assistance.PLAY_ON if way is MatchMode.KEY_MOMENTS else None
        with lock_competition(due.fixture.competition_id) as tournament:
            fixture = tournament.fixtures[due.fixture.key]
            return live_fixtures.kick_off(tournament, fixture, assistant=assistant, timed=False).pk


def simulate(series_id: str, sent_key: str, scope: SimulationScope) -> None:
    with lock_series(series_id) as series:
        own_fixtures = OwnFixtures.latest(series)
        check_not_stale(series, own_fixtures, sent_key)
        if own_fixtures.live:
            raise RefusedError("Finish your match first. Its page can simulate the rest of it.")
        if series.stage == Stage.TOURNAMENT:
            _answer_before_a_match(series, own_fixtures, None)
        series.simulating = scope


def stop_simulating(series_id: str) -> None:
    """The matches that have been simulated so far keep their results."""
    with lock_series(series_id) as series:
        series.simulating = ""


def check_not_stale(series: Series, own_fixtures: OwnFixtures, sent_key: str) -> None:
    if sent_key != step_key(series, own_fixtures):
        raise RefusedError(_STALE_PAGE, Why.STALE)


def _answer_before_a_match(series: Series, own_fixtures: OwnFixtures, answer: Answer | None) -> None:
    row = own_row(series)
    if (club := row.club).dilemma:
        club, changes = delegation.answer(club, answer)
        row.save_club(delegation.line_up(club, series.duties))
        own_fixtures.tournament.add_news(DECIDED, changes)
