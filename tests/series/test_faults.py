"""Races and kills, with a real server, real workers and PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from rugby.accounts.models import Manager
from rugby.competitions.models import Fixture
from rugby.engine.condition import after_match
from rugby.matches.models import Match
from rugby.series.models import Stage
from rugby.series.play.own_fixtures import OwnFixtures
from rugby.series.play.stored_world import read_clubs
from rugby.series.world.dilemmas.kinds import Dilemma, Topic
from rugby.series.world.numbers import SERIES_POINTS, TOUR_FEE
from rugby.worker.models import Worker
from tests.series.campaigns import begun, change_club, club_of, concede_rounds, fresh, step_key
from tests.support.programs import wait_until


def test_two_devices_and_a_killed_worker_advance_it_once(
    migrated_postgres, new_server, use_database_of, start_worker
):
    server = new_server(DATABASE_URL=migrated_postgres()).start()
    use_database_of(server)
    ann = Manager.objects.create_user("Ann")
    series = concede_rounds(begun(ann), range(1, 5))
    devices = [server.visitor().sign_in(ann, server) for _ in range(4)]
    appearances = sum(player.season.matches for player in club_of(series).players)

    def press_together(button, **fields):
        form = {"step_key": step_key(series), **fields}
        with ThreadPoolExecutor(len(devices)) as pool:
            replies = list(pool.map(lambda one: one.post(f"/series/{series.pk}/{button}/", form), devices))
        assert {reply.status for reply in replies} == {302}
        return {reply.location for reply in replies}

    with server.logging_no_errors():
        press_together("simulate", scope="tournament")
        worker = start_worker(server)
        wait_until(
            lambda: Match.objects.exists() and DBTaskResult.objects.running().exists(), "a second task"
        )
        worker.kill()
        assert fresh(series).stage == Stage.TOURNAMENT
        Worker.objects.update(seen_at=timezone.now() - timedelta(hours=1))  # to save waiting for that
        others = [start_worker(server) for _ in range(2)]
        wait_until(lambda: fresh(series).stage == Stage.BREAK, "the end of the tournament")
        for other in others:
            other.stop()
            assert "Traceback" not in other.log

        assert not Fixture.objects.exclude(stage=Fixture.Stage.PLAYED).exists()
        assert Match.objects.count() == Fixture.objects.filter(round__gt=4, match__isnull=False).count() == 20
        clubs = read_clubs(series)
        assert {len(club.places) for club in clubs} == {1}
        assert sum(club.points for club in clubs) == 2 * sum(SERIES_POINTS)
        own_fixtures = OwnFixtures.latest(series)
        for fixture in (shown.fixture for shown in own_fixtures.played[4:]):
            team = fixture.match.state.teams[fixture.away == own_fixtures.entrant]
            appearances += sum(player.played for player in after_match(team))
        assert sum(player.season.matches for player in club_of(series).players) == appearances

        change_club(series, dilemma=Dilemma(Topic.TOUR), income=0)
        press_together("continue", answer="tour")
        assert club_of(series).income == TOUR_FEE
        assert (fresh(series).tournament, series.tournaments.count()) == (2, 4)
        assert press_together("continue", way="whole") == {Match.objects.live().get().get_absolute_url()}
