"""What the buttons on a series' page do. Each names the point that its page showed, and acts only there."""

from contextlib import suppress
from dataclasses import replace

from rugby.competitions.models import Fixture
from rugby.competitions.running import live_fixtures
from rugby.competitions.running.held import locked as locked_competition
from rugby.matches.models import Assistance
from rugby.matches.refusal import RefusedError, Why
from rugby.series.models import Series, Stage, Stretch, Way
from rugby.series.play import calendar
from rugby.series.play.locking import OvertakenError, locked
from rugby.series.play.outing import Outing

_MOVED_ON = "The series had moved on since that page was opened. This is where it stands."


def point_reached(series: Series, outing: Outing) -> str:
    return f"{series.season}-{series.tournament}-{series.stage}-{len(outing.played)}"


def carry_on(series: Series, point: str, way: Way) -> str | None:
    """Continue. Returns the id of a match that the manager should be at."""
    if series.stage != Stage.TOURNAMENT:
        check(series, Outing.latest(series), point)
        if not series.simulating:
            with suppress(OvertakenError):
                calendar.move_on(series)
        return None
    with locked(series.pk) as held:
        outing = Outing.latest(held)
        if live := outing.live:
            match_id: str | None = live.fixture.match_id
            return match_id
        check(held, outing, point)
        if held.simulating or not (due := outing.ready):
            return None
        held.way = way
        if way is Way.SIMULATED:
            held.simulating = Stretch.MATCH
            return None
        return _kick_off(due.fixture, way)


def simulate(series_id: str, point: str, stretch: Stretch) -> None:
    with locked(series_id) as series:
        outing = Outing.latest(series)
        check(series, outing, point)
        if outing.live:
            raise RefusedError("Finish your match first. Its page can simulate the rest of it.")
        series.simulating = stretch


def stop_simulating(series_id: str) -> None:
    """What has been played stands."""
    with locked(series_id) as series:
        series.simulating = ""


def check(series: Series, outing: Outing, point: str) -> None:
    if point != point_reached(series, outing):
        raise RefusedError(_MOVED_ON, Why.STALE)


def _kick_off(due: Fixture, way: Way) -> str:
    assistant = Assistance.PLAY_ON if way is Way.KEY_MOMENTS else None
    with locked_competition(due.competition_id) as held:
        fixture = held.fixtures[due.key]
        sides = (held.director.side(fixture, entrant) for entrant in fixture.sides)
        home, away = (replace(side, assistant=assistant) if side.manager else side for side in sides)
        return live_fixtures.kick_off(held, fixture, (home, away), timed=False).pk
