"""What every kind of competition shares, under a scheduler that does only as it is told."""

from datetime import timedelta

import pytest
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from rugby import hooks
from rugby.accounts.models import Manager
from rugby.clubs.line_up import team_sheet
from rugby.clubs.models import Club
from rugby.competitions.models import Competition, Entrant, Fixture, Kind, Shape, Status
from rugby.competitions.running import background_job, live_fixtures, simulated_fixtures
from rugby.competitions.running.change_under_lock import lock_competition
from rugby.competitions.running.draw import draw
from rugby.competitions.running.scheduler import Scheduler
from rugby.engine.team import Side
from rugby.lobby.models import Rating
from rugby.matches.models import Match, Tick
from rugby.matches.play import rulings, timekeeper_election
from tests.support.starter_clubs import add_starter_clubs
from tests.support.tasks import run_tasks


class Idle(Scheduler):
    def __init__(self):
        self.counted_keys, self.finishes = [], 0

    def advance(self, locked):
        return None

    def after_result(self, locked, fixture, state, tally):
        self.counted_keys.append(fixture.key)

    def after_last_result(self, locked):
        self.finishes += 1


@pytest.fixture(autouse=True)
def scheduler(db, monkeypatch):
    add_starter_clubs()
    kinds, idle = hooks.competitions.KINDS, Idle()
    monkeypatch.setitem(kinds, Kind.TOURNAMENT, kinds[Kind.TOURNAMENT]._replace(scheduler=idle))
    return idle


def drawn(size, managers=(), **choices):
    competition = Competition.objects.create(kind=Kind.TOURNAMENT, name="Friday", **choices)
    with lock_competition(competition.pk) as locked:
        entrants = [Entrant(manager=manager) for manager in managers]
        for entrant, club in zip(entrants, Club.objects.starters(), strict=False):
            entrant.copy_club(club, team_sheet(club))
        locked.add_entrants(entrants)
        draw(locked, size)
    return locked.competition


def kicked_off(competition):
    with lock_competition(competition.pk) as locked:
        fixture = locked.ready()[0]
        live_fixtures.kick_off(locked, fixture)
    return fixture


def test_the_field_is_filled_with_starters_and_then_invented_clubs_and_seeded_by_rating():
    ann, bea = Manager.objects.create_user("Ann"), Manager.objects.create_user("Bea")
    Rating.objects.create(manager=bea, mu=1600, sigma=100)
    competition = drawn(32, [ann, bea])
    entrants = list(competition.entrants.all())
    assert [entrant.number for entrant in entrants] == list(range(32))
    assert [entrant.manager for entrant in entrants[:3]] == [bea, ann, None]
    assert len({entrant.club_name for entrant in entrants}) == 32
    assert sum(entrant.club is None for entrant in entrants) == 8
    assert competition.fixtures.count() == 48 + 64


def test_simulated_fixtures_are_counted_once_though_each_task_runs_twice(scheduler):
    competition = drawn(4)
    while not Competition.objects.get().over:
        with lock_competition(competition.pk) as locked:
            simulated_fixtures.send_to_worker(locked, locked.ready())
        run_tasks()
        DBTaskResult.objects.update(status="READY")
        run_tasks()
    assert sorted(scheduler.counted_keys) == sorted(tie.key for tie in competition.format.ties)
    assert (scheduler.finishes, Match.objects.count()) == (1, 8)
    assert sorted(competition.entrants.values_list("place", flat=True)) == [1, 2, 3, 4]
    for fixture in competition.fixtures.all():
        assert fixture.score.points == (fixture.match.home_score, fixture.match.away_score)
        assert len(fixture.tries) == sum(fixture.score.tries)


def test_two_workers_that_play_one_fixture_store_it_once(scheduler):
    competition = drawn(2, shape=Shape.KNOCK_OUT)
    simulations = [simulated_fixtures.play(competition, competition.fixtures.all()) for _ in range(2)]
    for simulation in simulations:
        with lock_competition(competition.pk) as locked:
            simulated_fixtures.count(locked, simulation)
    assert (len(scheduler.counted_keys), Match.objects.count()) == (1, 1)


def test_a_conceded_match_is_counted_once_as_a_walkover(scheduler):
    competition = drawn(4, [Manager.objects.create_user("Ann")])
    fixture = kicked_off(competition)
    assert not background_job.needing_attention()
    rulings.concede(fixture.match_id, Side.HOME)
    assert background_job.needing_attention() == {competition.pk}
    for _ in range(2):
        live_fixtures.count_ended(competition.pk)
    fixture.refresh_from_db()
    assert (fixture.score.points, fixture.score.conceded_by) == ((0, 21), Side.HOME)
    assert scheduler.counted_keys == [fixture.key]
    assert not background_job.needing_attention()


@pytest.mark.parametrize("undo", [rulings.stop, lambda pk: Match.objects.filter(pk=pk).delete()])
def test_a_match_that_an_admin_stops_or_deletes_is_simulated_instead(undo):
    competition = drawn(2, shape=Shape.KNOCK_OUT)
    undo(kicked_off(competition).match_id)
    assert background_job.needing_attention() == {competition.pk}
    live_fixtures.count_ended(competition.pk)
    run_tasks()
    assert Competition.objects.get().status == Status.FINISHED


def test_cancelling_stops_live_matches_and_drops_simulations():
    competition = drawn(4)
    fixture = kicked_off(competition)
    with lock_competition(competition.pk) as locked:
        simulated_fixtures.send_to_worker(locked, locked.ready())
        live_fixtures.cancel(locked)
    run_tasks()
    assert Match.objects.get(pk=fixture.match_id).over
    assert not Fixture.objects.exclude(stage=Fixture.Stage.TO_COME).exists()


def test_time_stands_still_while_the_server_is_down_and_is_then_given_back():
    went_down = timezone.now() - timedelta(hours=1)
    Tick.objects.create(pk=1, at=went_down)
    competition = drawn(2, shape=Shape.KNOCK_OUT)
    due = went_down + timedelta(seconds=90)
    Fixture.objects.update(due_at=due)
    Competition.objects.update(due_at=due)
    assert not background_job.needing_attention()
    timekeeper_election.tick("here")
    for _ in range(2):
        live_fixtures.count_ended(competition.pk)
    assert timedelta(seconds=90) < Fixture.objects.get().due_at - timezone.now() < timedelta(seconds=96)
