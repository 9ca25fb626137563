"""Whatever waits for a task goes on if that task is deleted, or fails at its last attempt."""

import pytest
from django.urls import reverse
from django_tasks_db.models import DBTaskResult

from rugby.competitions.models import Fixture
from rugby.hosting.lost_tasks import requeue_lost
from rugby.series.models import Series, SimulationScope
from rugby.series.play import actions, deleting
from rugby.worker import queue
from rugby.worker.fairness import manager_queue
from tests.accounts.helpers import browser_of
from tests.competitions.evenings import accounts, started
from tests.matches.helpers import finish, make_match
from tests.series.campaigns import begun, concede_rounds, fresh, one_task, step_key
from tests.support.tasks import run_tasks


@pytest.fixture(params=["deleted", "failed"])
def lose_tasks(request, db):
    tasks = DBTaskResult.objects.all()
    return lambda: tasks.delete() if request.param == "deleted" else tasks.update(status="FAILED")


@pytest.fixture
def ann(db):
    return accounts("Ann")[0]


def queues():
    return list(queue.due().values_list("queue_name", flat=True))


def test_a_tournament_goes_on(ann, lose_tasks):
    tournament = started([ann], shape="knock-out", length="short")
    lose_tasks()
    requeue_lost(), requeue_lost()
    assert queues() == [manager_queue(ann.pk)]
    run_tasks()
    assert tournament.fixtures.filter(stage=Fixture.Stage.PLAYED).count() == 1
    requeue_lost()
    assert queues() == []


def test_a_series_that_is_being_simulated_goes_on_and_a_deleted_one_goes(ann, lose_tasks):
    series = begun(ann)
    actions.simulate(series.pk, step_key(series), SimulationScope.MATCH)
    lose_tasks()
    requeue_lost(), requeue_lost()
    assert queues() == [manager_queue(ann.pk)]
    one_task()
    assert not fresh(series).simulating

    deleting.delete(series.pk)
    lose_tasks()
    requeue_lost()
    run_tasks()
    assert not Series.objects.exists()


def test_a_series_page_that_waits_for_other_clubs_matches_queues_them(ann, lose_tasks):
    series = concede_rounds(begun(ann))
    lose_tasks()
    browser = browser_of(ann)
    for _ in range(2):
        browser.get(reverse("series:progress", args=[series.pk]))
    assert queues() == [manager_queue(ann.pk)]
    one_task()
    assert fresh(series).stage == "break"


def test_a_review_and_a_download_are_queued_again_by_whoever_asks(ann, client, lose_tasks):
    match, browser = finish(make_match(ann)), browser_of(ann)
    assert DBTaskResult.objects.get(task_path__endswith="make_review").queue_name == manager_queue(ann.pk)
    for visitor, path, queue_name in [
        (client, f"/matches/{match.pk}/review.json", "address "),
        (browser, reverse("calls_file"), manager_queue(ann.pk)),
    ]:
        assert visitor.get(path).status_code == 202
        lose_tasks()
        assert [visitor.get(path).status_code for _ in range(2)] == [202, 202]
        assert [name.startswith(queue_name) for name in queues()] == [True]
        run_tasks()
        assert visitor.get(path).status_code == 200
