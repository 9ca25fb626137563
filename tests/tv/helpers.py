"""Whole rounds at once, and a big screen that doesn't keep a test waiting."""

from rugby.competitions.models import Fixture
from rugby.competitions.running import live_fixtures, simulated_fixtures
from rugby.competitions.running.held import locked
from rugby.matches.models import Match
from tests.support.tasks import run_tasks

TELEVISION = {"viewport": {"width": 1920, "height": 1080}}
# The screen's own clock runs ten times as fast, and it asks for the programme five times as often.
HURRY = """
    const [now, later] = [performance.now.bind(performance), setTimeout];
    performance.now = () => 10 * now();
    window.setTimeout = (task, ms, ...rest) => later(task, ms === 2000 ? 400 : ms, ...rest);
"""


def kick_off_round(tournament):
    """Returns the live matches."""
    with locked(tournament.pk) as held:
        for fixture in held.ready():
            live_fixtures.kick_off(held, fixture)
    return list(Match.objects.live().filter(fixture__competition=tournament).order_by("started_at"))


def simulate_round(tournament):
    """Returns whether there was one."""
    with locked(tournament.pk) as held:
        simulated_fixtures.send_to_worker(held, held.ready())
    any_sent = tournament.fixtures.filter(stage=Fixture.Stage.SIMULATING).exists()
    run_tasks()
    return any_sent
