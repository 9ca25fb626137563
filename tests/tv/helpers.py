"""Whole rounds at once, and a big screen that doesn't keep a test waiting."""

from rugby.competitions.models import Fixture
from rugby.competitions.running import live_fixtures, simulated_fixtures
from rugby.competitions.running.change_under_lock import lock_competition
from rugby.matches.models import Match
from tests.support.tasks import run_tasks

TELEVISION = {"viewport": {"width": 1920, "height": 1080}}
# The screen's own clock runs ten times as fast, and it asks for the listing five times as often.
HURRY = """
    const [now, later] = [performance.now.bind(performance), setTimeout];
    performance.now = () => 10 * now();
    window.setTimeout = (task, ms, ...rest) => later(task, ms === 2000 ? 400 : ms, ...rest);
"""


def kick_off_round(tournament):
    """Returns the live matches."""
    with lock_competition(tournament.pk) as locked:
        for fixture in locked.ready():
            live_fixtures.kick_off(locked, fixture)
    return list(Match.objects.live().filter(fixture__competition=tournament).order_by("started_at"))


def simulate_round(tournament):
    """Returns whether there was one."""
    with lock_competition(tournament.pk) as locked:
        simulated_fixtures.send_to_worker(locked, locked.ready())
    any_sent = tournament.fixtures.filter(stage=Fixture.Stage.SIMULATING).exists()
    run_tasks()
    return any_sent
