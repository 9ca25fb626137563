from datetime import timedelta

from django.utils import timezone

from rugby.clubs.models import Club
from rugby.hosting import health
from rugby.matches.models import Tick
from rugby.matches.play import deadlines
from rugby.worker.models import PRESUMED_DEAD, Worker
from tests.support.programs import wait_until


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

    monkeypatch.setattr(health, "TICK_PATIENCE_SECONDS", 0)
    no_deadlines = (503, {"database": "ok", "deadlines": "down", "worker": "down"})
    assert answer() == no_deadlines
    deadlines.tick()
    Worker.objects.create(id="killed", pid=1, seen_at=timezone.now() - PRESUMED_DEAD - timedelta(seconds=1))
    assert answer() == (200, {"database": "ok", "worker": "down"})
    Tick.objects.update(at=timezone.now() - health.LONGEST_WITHOUT_A_TICK)
    assert answer() == no_deadlines
