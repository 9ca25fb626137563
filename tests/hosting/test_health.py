from rugby.clubs.models import Club


def test_a_new_server_is_healthy_and_has_the_starter_clubs(server):
    reply = server.visitor().get("/healthz")
    assert (reply.status, reply.json()) == (200, {"database": "ok"})
    assert Club.objects.starters().count() == 12


def test_health_follows_postgres_and_redis(cluster):
    visitor = cluster.servers[0].visitor()
    assert visitor.get("/healthz").json() == {"database": "ok", "redis": "ok"}
    for part, name in ((cluster.redis, "redis"), (cluster.postgres, "database")):
        part.stop()
        reply = visitor.get("/healthz")
        assert (reply.status, reply.json()[name]) == (503, "down")
        part.start()
        assert visitor.get("/healthz").status == 200
