from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from rugby.accounts.models import Manager
from rugby.hosting import tidying
from rugby.worker import fairness, queue
from rugby.worker.models import PRESUMED_DEAD, Worker
from tests.accounts.helpers import browser_of
from tests.support.tasks import run_tasks
from tests.worker.sample_tasks import fail_until_there_is, note

pytestmark = pytest.mark.django_db
ATTEMPTS = len(queue.RETRY_AFTER) + 1
ADMIN = "/admin/django_tasks_database/dbtaskresult/"


def the_task():
    return DBTaskResult.objects.get()


def attempt_now():
    DBTaskResult.objects.update(run_after=timezone.now())
    queue.run(queue.claim("worker"))


def worker_seen(name, ago=timedelta()):
    Worker.objects.create(id=name, pid=1, seen_at=timezone.now() - ago)


def test_the_most_urgent_goes_first_and_then_the_oldest(tmp_path):
    file = tmp_path / "notes"
    for word, priority in (("second", 0), ("third", 0), ("first", 50)):
        note.using(priority=priority).enqueue(str(file), word)
    note.using(run_after=timezone.now() + timedelta(hours=1)).enqueue(str(file), "not yet")
    run_tasks()
    assert file.read_text().split() == ["first", "second", "third"]


def test_the_queue_that_has_had_least_of_the_last_minute_goes_first(monkeypatch):
    for name, priority in (("busy", 50), ("quiet", 0), ("new", -50)):
        note.using(queue_name=name, priority=priority).enqueue("file", "word")
    recent = fairness.RecentUse()
    for name, seconds in (("busy", 2), ("quiet", 3), ("busy", 2)):
        recent.add(name, seconds)
    order = [queue.claim("worker", seconds_used=recent.seconds_by_queue()).queue_name for _ in range(3)]
    assert order == ["new", "quiet", "busy"]
    monkeypatch.setattr(fairness, "_REMEMBERED_SECONDS", -1)
    assert recent.seconds_by_queue() == {}


def test_an_idle_worker_only_reads():
    with CaptureQueriesContext(connection) as queries:
        queue.requeue_abandoned("worker")
        assert queue.claim("worker") is None
    assert [query["sql"].split()[0] for query in queries] == ["SELECT", "SELECT"]


def test_a_failed_task_waits_longer_each_time_and_then_for_an_admin(tmp_path):
    file = tmp_path / "missing"
    fail_until_there_is.enqueue(str(file))
    for wait in queue.RETRY_AFTER:
        before = timezone.now()
        attempt_now()
        assert before + wait <= the_task().run_after <= timezone.now() + wait
    attempt_now()
    assert the_task().status == "FAILED"

    admin = browser_of(Manager.objects.create_superuser("Ann"))
    assert "FileNotFoundError" in admin.get(f"{ADMIN}{the_task().pk}/change/").text
    assert f'field-attempts">{ATTEMPTS}<' in admin.get(ADMIN).text
    file.write_text("mended")
    admin.post(ADMIN, {"action": "run_again", "_selected_action": the_task().pk})
    run_tasks()
    assert (the_task().status, the_task().return_value) == ("SUCCESSFUL", "mended")
    admin.post(ADMIN, {"action": "run_again", "_selected_action": the_task().pk})
    assert the_task().status == "SUCCESSFUL"


def test_a_task_that_this_version_does_not_have_fails_like_any_other():
    note.enqueue("file", "word")
    DBTaskResult.objects.update(task_path="rugby.nowhere.task")
    attempt_now()
    assert (the_task().status, the_task().exception_class_path) == ("READY", "builtins.ModuleNotFoundError")


@pytest.mark.parametrize(
    ("holder", "status"),
    [("alive", "RUNNING"), ("silent", "READY"), ("unknown", "READY"), ("rescuer", "READY")],
)
def test_a_running_task_is_put_back_unless_another_living_worker_has_it(holder, status):
    worker_seen("alive"), worker_seen("rescuer"), worker_seen("silent", PRESUMED_DEAD)
    note.enqueue("file", "word")
    queue.claim(holder)
    queue.requeue_abandoned("rescuer")
    assert the_task().status == status


def test_a_task_that_kills_every_worker_is_given_up():
    note.enqueue("file", "word")
    for _ in range(ATTEMPTS):
        DBTaskResult.objects.update(run_after=timezone.now())
        assert queue.claim("killed")
        queue.requeue_abandoned("next")
        assert queue.due().exists() == (queue.attempts(the_task()) == 1)
    assert the_task().status == "FAILED"


def test_a_worker_that_was_taken_for_dead_does_not_fail_its_successors_attempt(tmp_path):
    fail_until_there_is.enqueue(str(tmp_path / "missing"))
    slow = queue.claim("slow")
    queue.requeue_abandoned("successor")
    queue.claim("successor")
    queue.run(slow)
    assert (the_task().status, the_task().worker_ids) == ("RUNNING", ["slow", "successor"])


def test_tidying_takes_only_old_successes_and_dead_workers():
    long_ago = timezone.now() - queue.KEPT_WHEN_DONE
    kept = [("SUCCESSFUL", timezone.now()), ("FAILED", long_ago), ("READY", None), ("RUNNING", None)]
    for status, finished_at in [("SUCCESSFUL", long_ago), *kept]:
        stored = DBTaskResult.objects.filter(pk=note.enqueue("file", "word").id)
        stored.update(status=status, finished_at=finished_at)
    worker_seen("alive"), worker_seen("dead", PRESUMED_DEAD)
    assert tidying.tidy()["finished tasks"] == 1
    assert set(DBTaskResult.objects.values_list("status", "finished_at")) == set(kept)
    assert Worker.objects.get().pk == "alive"


def test_a_task_that_an_admin_deletes_while_it_runs_is_no_failure(transactional_db, tmp_path, caplog):
    note.enqueue(str(tmp_path / "notes"), "done")
    stored = queue.claim("worker")
    DBTaskResult.objects.all().delete()
    queue.run(stored)
    assert [record.levelname for record in caplog.records] == ["WARNING"]
