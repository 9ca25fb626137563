"""Whole leagues, with managers, the organiser, the clock and the worker acting at random."""

from collections import Counter
from contextlib import suppress
from datetime import timedelta
from itertools import permutations
from random import Random

import pytest
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from rugby import hooks
from rugby.competitions import entries, organiser
from rugby.competitions.leagues import organising, playing
from rugby.competitions.models import Fixture
from rugby.competitions.presentation.overview import Overview
from rugby.competitions.running import live_fixtures
from rugby.competitions.running.simulated_fixtures import simulate_fixtures
from rugby.engine.team import SIDES
from rugby.matches.models import Match
from rugby.matches.play import rulings
from rugby.matches.refusal import RefusedError
from tests.competitions.evenings import accounts, fresh, tick
from tests.competitions.seasons import instruct, season, started_league

STAGES = [Fixture.Stage.TO_COME, Fixture.Stage.LIVE, Fixture.Stage.SIMULATING, Fixture.Stage.PLAYED]
STEPS_A_FIXTURE = 30


@pytest.mark.slow
@pytest.mark.parametrize(("managers", "size", "play_off"), [(4, 4, "live"), (3, 4, "plans"), (4, 5, None)])
def test_a_season_ends_with_every_fixture_played_once(managers, size, play_off, db, wait):
    rng, people = Random(f"{managers}:{size}"), accounts(*(f"Manager{n}" for n in range(managers + 2)))
    league = started_league(people[:managers], size=size, play_off=play_off, seed=str(size))
    boss, live = people[0], Match.objects.live().order_by("fixture__pk")

    def work():
        """Each task twice, as after a worker was killed."""
        queued = DBTaskResult.objects.filter(task_path=simulate_fixtures.module_path).order_by("enqueued_at")
        for stored in list(queued) * 2:
            simulate_fixtures.call(*stored.args_kwargs["args"])
            queued.filter(pk=stored.pk).delete()

    def end_a_match():
        if match := live.first():
            rulings.concede(match.pk, rng.choice(SIDES))
            for _ in range(2):
                live_fixtures.count_ended(league.pk)

    def move_deadline():
        organising.move_deadline(league.pk, boss, timezone.now() + timedelta(days=rng.uniform(-1, 9)))

    actions = {
        lambda: playing.play_live(league.pk, rng.choice(people)): 20,
        lambda: playing.play_alone(league.pk, rng.choice(people)): 12,
        lambda: instruct(rng.choice(list(league.entrants.all())), allows_early_play=True): 3,
        lambda: wait(days=rng.uniform(0, 4)): 2,
        lambda: wait(seconds=max((season(league).deadline - timezone.now()).total_seconds(), 0)): 3,
        work: 10,
        end_a_match: 10,
        move_deadline: 1,
        lambda: entries.ask_for_a_place(league.pk, rng.choice(people)): 3,
        lambda: organising.replace_manager(league.pk, boss, *(each.pk for each in rng.sample(people, 2))): 3,
        lambda: organiser.give_place(league.pk, boss, rng.choice(people).pk): 1,
        lambda: organiser.remove(league.pk, boss, rng.choice(people).pk): 0.5,
        lambda: hooks.competitions.next_up(rng.choice(people)): 3,
    }
    before = {}
    for _ in range(STEPS_A_FIXTURE * league.fixtures.count()):
        with suppress(RefusedError):
            rng.choices(list(actions), list(actions.values()))[0]()
        tick()
        now = {each.key: each for each in league.fixtures.all()}
        check_step(before, before := now, season(league).round)
        if fresh(league).over:
            break

    overview = Overview(fresh(league))
    assert overview.competition.over
    assert sorted(entrant.place for entrant in overview.entrants) == list(range(1, size + 1))
    met = Counter(shown.fixture.sides for shown in overview.tables[0].fixtures)
    assert met == Counter(permutations(overview.entrants, 2))
    assert {standing.row.played for standing in overview.tables[0].standings} == {2 * (size - 1)}
    assert Match.objects.finished().count() == Match.objects.count() == len(overview.fixtures)
    assert {match.simulated for match in Match.objects.all()} == {True, False}


def check_step(before, now, round):
    for key, was in before.items():
        assert STAGES.index(now[key].stage) >= STAGES.index(was.stage)
        assert was.match_id in (None, now[key].match_id)
        assert was.score in (None, now[key].score)
    assert all(each.stage == Fixture.Stage.PLAYED for each in now.values() if each.round < round)
    assert all(each.stage == Fixture.Stage.TO_COME for each in now.values() if each.round > round)
