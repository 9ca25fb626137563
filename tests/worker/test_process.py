"""Real workers, stopped and killed."""

import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from django.db import connection
from django.db.models import F
from django_tasks_db.models import DBTaskResult

from rugby.accounts.models import Manager
from rugby.lobby.models import ClubCareer
from rugby.worker.fairness import manager_queue
from rugby.worker.mail import MAIL_QUEUE
from rugby.worker.models import PRESUMED_DEAD, Worker
from rugby.worker.process import NICENESS
from tests.competitions.evenings import accounts, started
from tests.lobby.helpers import end
from tests.matches.helpers import make_match
from tests.support.programs import PATIENCE, ROOT, wait_until
from tests.support.servers import WorkerProgram
from tests.support.tasks import wait_for_tasks
from tests.worker.sample_tasks import count_and_hang, hang, note


def uncounted_match():
    match = end(make_match(Manager.objects.create_user("Ann")))
    DBTaskResult.objects.all().delete()
    return match


def kill_the_worker_that_hangs(file):
    pid = int(wait_until(lambda: file.exists() and file.read_text(), "the task to start"))
    os.kill(pid, signal.SIGKILL)
    wait_until(lambda: has_ended(pid), "the worker to die")
    Worker.objects.filter(pid=pid).update(seen_at=F("seen_at") - PRESUMED_DEAD)  # to spare the wait
    return pid


def has_ended(pid):
    """A zombie has: in a container, nothing may be there to collect an orphan's exit status."""
    with suppress(OSError):  # Only Linux has the file.
        return "(zombie)" in Path(f"/proc/{pid}/status").read_text()
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return True
    return False


def the_worker():
    return wait_until(Worker.objects.alive().first, "a worker").pid


def test_serve_replaces_a_killed_worker_and_leaves_none_behind(migrated_server, use_database_of, tmp_path):
    server = migrated_server(worker=True)
    use_database_of(server)
    Worker.objects.all().delete()
    count_and_hang.enqueue(uncounted_match().pk, str(tmp_path / "pid"), committed=False)
    server.start()
    with server.logging_no_errors():
        killed = kill_the_worker_that_hangs(tmp_path / "pid")
        wait_for_tasks()
        assert [career.played for career in ClubCareer.objects.all()] == [1, 1]
        second = the_worker()
        assert second != killed
        assert os.getpriority(os.PRIO_PROCESS, second) == max(os.nice(0), NICENESS)

        server.kill()
        wait_until(lambda: has_ended(second), "the worker to follow its server")
        assert not Worker.objects.alive().exists()

        server.start()
        third = the_worker()
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE) == 0
        assert has_ended(third)
        assert not Worker.objects.alive().exists()


def test_workers_share_the_work_and_outlast_a_kill_and_an_outage(
    postgres, migrated_postgres, new_server, use_database_of, start_worker, tmp_path
):
    server = new_server(DATABASE_URL=migrated_postgres())
    use_database_of(server)
    match = uncounted_match()
    workers = [start_worker(server), start_worker(server)]

    notes, words = tmp_path / "notes", [str(number) for number in range(100)]
    for word in words:
        note.enqueue(str(notes), word)
    wait_for_tasks()
    assert sorted(notes.read_text().split()) == sorted(words)

    counting = count_and_hang.enqueue(match.pk, str(tmp_path / "pid"), committed=True)
    kill_the_worker_that_hangs(tmp_path / "pid")
    wait_for_tasks()
    counting.refresh()
    assert (counting.status, len(set(counting.worker_ids))) == ("SUCCESSFUL", 2)
    assert [career.played for career in ClubCareer.objects.all()] == [1, 1]

    (survivor,) = (worker for worker in workers if worker.running)
    postgres.stop()
    wait_until(lambda: "waiting for the database" in survivor.log, "the worker to notice")
    postgres.start()
    connection.close()
    note.enqueue(str(notes), "afterwards")
    wait_until(lambda: "afterwards" in notes.read_text(), "the worker to carry on")
    survivor.stop()
    assert survivor.process.returncode == 0
    assert "Traceback" not in survivor.log


def test_a_worker_that_is_told_to_stop_does_not_wait_for_ever(
    migrated_server, use_database_of, start_worker, tmp_path
):
    use_database_of(server := migrated_server())
    count_and_hang.enqueue(uncounted_match().pk, str(tmp_path / "pid"), committed=True)
    worker = start_worker(server)
    wait_until((tmp_path / "pid").exists, "the task to start")
    worker.process.terminate()
    assert worker.process.wait(PATIENCE) == 0
    assert DBTaskResult.objects.get().status == "RUNNING"  # for the next worker to put back


def test_a_task_is_stopped_at_its_time_limit_and_the_worker_goes_on(
    migrated_server, use_database_of, tmp_path
):
    use_database_of(server := migrated_server())
    hanging = hang.using(priority=1).enqueue(str(tmp_path / "pid"))
    note.enqueue(str(notes := tmp_path / "notes"), "next")
    worker = WorkerProgram(server)
    short_limit = "process.POOLS = [process.Pool(None, threads=1, time_limit=2)]"
    setup = "import django; django.setup(); from rugby.worker import process; from rugby.cli import main"
    worker.rugby = (sys.executable, "-c", f"{setup}; {short_limit}; main()")
    worker.variables["PYTHONPATH"] = str(ROOT)
    try:
        worker.start()
        wait_until(notes.exists, "the task behind the one that hangs")
        assert worker.running
    finally:
        worker.kill()
    stored = DBTaskResult.objects.get(pk=hanging.id)
    assert (stored.exception_class_path, len(stored.worker_ids)) == ("builtins.TimeoutError", 1)


def test_a_worker_takes_turns_between_people_and_mail_holds_up_nobody(
    migrated_server, use_database_of, start_worker, tmp_path
):
    use_database_of(server := migrated_server())
    notes = tmp_path / "notes"
    hang.using(queue_name=MAIL_QUEUE, priority=100).enqueue(str(tmp_path / "pid"))
    for _ in range(20):
        note.using(queue_name=manager_queue(1), priority=50).enqueue(str(notes), "greedy")
    note.using(queue_name=manager_queue(2)).enqueue(str(notes), "modest")
    worker = start_worker(server)
    wait_until(lambda: DBTaskResult.objects.successful().count() == 21, "all but the mail")
    worker.kill()
    assert notes.read_text().split()[:3] == ["greedy", "modest", "greedy"]
    assert (tmp_path / "pid").exists()


def test_a_worker_finds_a_tournament_whose_tasks_were_deleted(migrated_server, use_database_of, start_worker):
    use_database_of(server := migrated_server())
    tournament = started(accounts("Ann"), shape="knock-out", length="short")
    assert DBTaskResult.objects.all().delete()[0]
    start_worker(server)
    wait_until(tournament.fixtures.filter(stage="played").exists, "the computers' match")
