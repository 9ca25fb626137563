import resource
import sys
from datetime import timedelta

import pytest
from django.db import Error, connection, transaction
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from rugby import failures
from rugby.clubs.models import Club
from rugby.hosting import health
from rugby.matches.models import Tick
from rugby.worker import queue
from rugby.worker.models import PRESUMED_DEAD, Worker
from tests.support.programs import wait_until
from tests.worker.sample_tasks import fail_until_there_is, note


def test_a_new_server_is_healthy_and_has_the_starter_clubs(server):
    wait_until(Worker.objects.alive().exists, "the worker's heartbeat")
    reply = server.visitor().get("/healthz")
    assert (reply.status, reply.json()) == (200, {"database": "ok", "worker": "ok"})
    assert Club.objects.starters().count() == 24


def test_health_follows_postgres_and_redis(cluster):
    visitor = cluster.servers[0].visitor()
    assert visitor.get("/healthz").json() == {"database": "ok", "redis": "ok", "worker": "down"}
    for part, name in ((cluster.redis, "redis"), (cluster.postgres, "database")):
        part.stop()
        reply = visitor.get("/healthz")
        assert (reply.status, reply.json()[name]) == (503, "down")
        part.start()
        assert visitor.get("/healthz").status == 200


def test_it_fails_without_deadlines_but_not_without_a_worker(transactional_db, client, monkeypatch):
    def answer():
        reply = client.get("/healthz")
        return reply.status_code, reply.json()

    monkeypatch.setattr(health, "TICK_WAIT_SECONDS", 0)
    no_deadlines = (503, {"database": "ok", "deadlines": "down", "worker": "down"})
    assert answer() == no_deadlines
    Tick.objects.update_or_create({"at": timezone.now()}, pk=1)
    Worker.objects.create(id="killed", pid=1, seen_at=timezone.now() - PRESUMED_DEAD - timedelta(seconds=1))
    assert answer() == (200, {"database": "ok", "worker": "down"})
    Tick.objects.update(at=timezone.now() - health.LONGEST_WITHOUT_A_TICK)
    assert answer() == no_deadlines


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux lets one process set another's limits")
def test_it_fails_while_nothing_can_be_written(migrated_server):
    server = migrated_server().start()
    visitor, limit = server.visitor(), resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, limit[1]))  # as on a full disk
    assert visitor.post("/play/computer/").status == 503
    reply = visitor.get("/healthz")
    assert (reply.status, reply.json()["storage"]) == (503, "down")
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limit)
    assert visitor.post("/play/computer/").status == 302


def test_a_refused_write_is_told_from_other_faults_and_is_soon_forgotten(postgres_db, monkeypatch):
    def note(statement):
        with pytest.raises(Error) as failure, transaction.atomic(), connection.cursor() as cursor:
            cursor.execute(statement)
        failures.note_refused_write(failure.value)
        return failures.write_refused_lately()

    monkeypatch.setattr(failures, "_last_refused_write", None)
    assert note("SELECT 1 / 0") is None
    assert "read-only" in note("SET TRANSACTION READ ONLY; DELETE FROM matches_tick")
    monkeypatch.setattr(failures, "_REMEMBERED_SECONDS", 0)
    assert failures.write_refused_lately() is None


def test_it_shows_a_queue_that_is_not_moving(transactional_db, client):
    def shown():
        Tick.objects.update_or_create({"at": timezone.now()}, pk=1)
        reply = client.get("/healthz")
        assert reply.status_code == 200
        return reply.json().get("queue")

    for _ in range(2):
        note.enqueue("file", "word")
    assert shown() is None
    long_ago = timezone.now() - queue.STALLED_AFTER
    DBTaskResult.objects.update(enqueued_at=long_ago)
    assert shown() == "down"
    queue.claim("worker")
    assert shown() is None
    DBTaskResult.objects.running().update(started_at=long_ago)
    assert shown() == "down"

    DBTaskResult.objects.all().delete()
    fail_until_there_is.enqueue("no such file")
    for expected in (None, None, "down"):
        DBTaskResult.objects.update(run_after=timezone.now())
        queue.run(queue.claim("worker"))
        assert shown() == expected
