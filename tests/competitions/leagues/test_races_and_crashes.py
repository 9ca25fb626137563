"""A fixture starts once and counts once, whoever races and whenever the server dies."""

from datetime import timedelta
from functools import partial

from django.db.models import F
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from rugby.competitions import organiser
from rugby.competitions.leagues import organising, playing
from rugby.competitions.models import Competition, Fixture, LeagueSeason
from rugby.competitions.presentation.overview import Overview
from rugby.competitions.running.live_fixtures import count_ended
from rugby.competitions.running.simulated_fixtures import simulate_fixtures
from rugby.engine.team import Side
from rugby.matches.models import Match, Tick
from rugby.matches.play import rulings
from tests.competitions.evenings import accounts, fresh
from tests.competitions.races import refusals_when_at_once
from tests.competitions.seasons import (
    due,
    instruct,
    managers_of,
    meet,
    open_league,
    season,
    settle_until,
    started_league,
)
from tests.support.programs import wait_until


def played(league):
    return sorted(standing.row.played for standing in Overview(fresh(league)).tables[0].standings)


def test_everybody_presses_at_once_on_postgres(postgres_db):
    boss, *_ = six = accounts(*"ABCDEF")
    pk = (league := open_league(boss, six)).pk
    assert len(refusals_when_at_once(*[partial(organiser.start, pk, boss)] * 2)) == 1
    (live, alone, by_plans), first = due(league), season(league)

    instruct(alone.away, allows_early_play=True)
    meeting = [partial(playing.play_live, pk, manager) for manager in managers_of(live)]
    assert refusals_when_at_once(*[*meeting, partial(playing.play_alone, pk, alone.home.manager)] * 2) == []
    assert Match.objects.count() == 2

    # Two tabs end the round while two servers look, and a match ends by itself.
    looks = [partial(count_ended, pk)] * 2
    end_the_round = partial(organising.move_deadline, pk, boss, None, first.deadlines_set)
    whistles = [partial(rulings.concede, fresh(each).match_id, Side.AWAY) for each in (live, alone)]
    assert len(refusals_when_at_once(end_the_round, end_the_round, whistles[0], *looks)) == 1
    task = DBTaskResult.objects.get(task_path=simulate_fixtures.module_path)
    assert task.args_kwargs["args"] == [pk, [by_plans.key]]

    workers = [partial(simulate_fixtures.call, pk, [by_plans.key])] * 2
    assert refusals_when_at_once(*workers, whistles[1], *looks) == []
    assert refusals_when_at_once(*looks) == []
    assert (Match.objects.count(), played(league)) == (3, [1] * 6)
    assert (season(league).round, season(league).deadlines_set) == (2, first.deadlines_set + 2)


def test_the_next_season_starts_once_on_postgres(postgres_db):
    ann, *_ = three = accounts(*"ABC")
    league = settle_until(started_league(three))
    assert refusals_when_at_once(*[partial(organising.start_next_season, league.pk, ann)] * 3) == []
    assert Competition.objects.exclude(pk=league.pk).get().fixtures.count() == league.fixtures.count()


def test_a_server_that_dies_before_counting_a_result_and_is_down_past_the_deadline(server):
    Tick.objects.all().delete()
    wait_until(Tick.objects.exists, "the server's tick")
    league = started_league(accounts(*"ABCD"), length="short")
    ended, waiting = due(league)
    match = meet(ended).match
    server.kill()
    rulings.concede(match.pk, Side.AWAY)
    outage = timedelta(days=8)
    Tick.objects.update(at=F("at") - outage)
    Competition.objects.update(due_at=F("due_at") - outage)
    LeagueSeason.objects.update(opened_at=F("opened_at") - outage, deadline=F("deadline") - outage)

    server.start()
    wait_until(lambda: fresh(ended).score, "the result")
    wait_until(lambda: season(league).deadline > timezone.now() + timedelta(days=6), "the time to come back")
    assert (fresh(waiting).stage, played(league)) == (Fixture.Stage.TO_COME, [0, 0, 1, 1])

    LeagueSeason.objects.update(deadline=timezone.now())
    Competition.objects.update(due_at=timezone.now())
    wait_until(lambda: season(league).round == 2, "the game plans to end the round")
    assert (Match.objects.count(), played(league)) == (2, [1] * 4)
