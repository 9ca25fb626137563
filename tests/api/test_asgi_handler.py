"""What only a real server shows: waiting, presence, limits, and the failures that no view sees."""

import json
from pathlib import Path

import pytest
from django.db import connection

from rugby.accounts.models import Manager
from rugby.api import limits
from rugby.api.errors import ApiError
from rugby.api.serving import rates
from rugby.matches.live import attendance
from rugby.matches.models import Challenge, Terms
from tests.api.helpers import Program, new_bot, refusal
from tests.lobby.helpers import end
from tests.matches.helpers import both_call, call, make_match
from tests.support.programs import wait_until


def threads(server):
    return len(list(Path(f"/proc/{server.process.pid}/task").iterdir()))


def after(program, match, seconds=limits.LONGEST_WAIT_SECONDS):
    return f"matches/{match.pk}?after={program.read(match)['revision']}&wait={seconds}"


def test_a_wait_ends_with_a_change_that_the_waiter_may_see(server):
    robo, tin, anyone = new_bot("Robo", server), new_bot("Tin", server), Program(server=server)
    match = make_match(robo.manager, tin.manager, Terms(pace=120), until=both_call)
    own, rivals, fans = (program.start_waiting(after(program, match)) for program in (robo, tin, anyone))
    unchanged = anyone.start_waiting(after(anyone, match, seconds=1))
    assert unchanged.answer().json() == anyone.read(match)
    wait_until(lambda: attendance.presence(match.pk).connected == (True, True), "both bots to be present")

    robo.post(f"matches/{match.pk}/orders", contact="offload")
    assert own.answer().json()["orders"]["contact"] == "offload"
    revision = anyone.read(match)["revision"]
    robo.call(match)
    assert fans.answer().json()["revision"] == revision + 1
    assert rivals.answer().json() == tin.read(match)

    # This process tells the server nothing, as the worker doesn't.
    silent = robo.start_waiting(after(robo, match))
    call(match, tin.manager)
    assert silent.answer().json()["turn"] == match.turn + 1
    for_ever = anyone.start_waiting(f"matches/{match.pk}?after={10**9}")
    tin.post(f"matches/{match.pk}/concede")
    assert for_ever.answer().json()["over"]


def test_a_bot_that_waits_for_a_match_is_shown_as_here_and_told_when_it_begins(server):
    robo = new_bot("Robo", server)
    challenge = robo.post("challenges").json()["id"]
    Challenge.objects.update(created_at="2020-01-01T00:00Z")
    waiting = robo.start_waiting(f"me?after={robo.get('me').json()['revision']}")
    wait_until(lambda: Challenge.objects.with_presence().get().maker_here, "the bot to be here")

    page = server.visitor().post(f"/challenges/{challenge}/").location
    account = waiting.answer().json()
    assert ([f"/matches/{match['id']}/" for match in account["matches"]], account["challenges"]) == (
        [page],
        [],
    )


def test_waiters_hold_no_thread_or_connection_and_hear_of_another_process(cluster):
    here, there = cluster.servers
    robo, tin = new_bot("Robo", here), new_bot("Tin", there)
    match = make_match(robo.manager, tin.manager, Terms(pace=120), until=both_call)
    path, before = after(robo, match), threads(here)

    waiters = [robo.start_waiting(path) for _ in range(40)]
    wait_until(lambda: attendance.presence(match.pk).connected[0], "the bot to be present")
    # Served after the forty, so they have all been through their view.
    assert robo.get(after(robo, match, seconds=1)).status == 200
    with connection.cursor() as cursor:
        cursor.execute("SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()")
        assert cursor.fetchone()[0] < 20
    assert threads(here) < before + 10

    tin.call(match)
    assert {waiter.answer().body for waiter in waiters} == {robo.get(f"matches/{match.pk}").body}

    cluster.postgres.stop()
    reply = robo.get("me")
    cluster.postgres.start()
    assert (refusal(reply), reply.headers["Retry-After"]) == ((503, "unavailable"), "5")


def test_every_failure_is_json(server):
    robo, visitor = new_bot("Robo", server), server.visitor()
    for method, path, body, expected in [
        ("GET", "/api/v1/nowhere", None, (404, "not-found")),
        ("GET", "/api/v1/matches/", None, (404, "not-found")),
        ("GET", "/api/v2/matches", None, (404, "not-found")),
        ("POST", "/api/v1/docs", "", (405, "wrong-method")),
        ("POST", "/api/v1/openapi.json", "", (405, "wrong-method")),
        ("GET", "/api/v1/matches/a%00", None, (400, "malformed")),
        ("GET", "/api/v1/matches?" + "a=1&" * 3500, None, (400, "malformed")),
        ("POST", "/api/v1/matches", " " * (limits.BODY_BYTES + 1), (413, "too-large")),
    ]:
        assert refusal(visitor.request(method, path, body, {})) == expected, path[:40]
    assert refusal(visitor.request("POST", "/api/v1/matches", None, {"Content-Length": 10**8})) == (
        413,
        "too-large",
    )
    assert refusal(visitor.get("/api/v1/clubs", Host="no such host")) == (400, "malformed")
    assert refusal(robo.send("POST", "matches", "[" * 10_000)) == (400, "malformed")
    assert refusal(robo.send("POST", "matches", json.dumps({"club": "\ud800", "\ud800": 1}))) == (
        422,
        "invalid",
    )
    reply = robo.send("PUT", "matches")
    assert (refusal(reply), reply.headers["Allow"]) == ((405, "wrong-method"), "GET, POST")
    assert (reply.headers["X-Content-Type-Options"], reply.headers["Cache-Control"]) == (
        "nosniff",
        "no-store",
    )

    signed_in = visitor.sign_in(robo.manager, server)
    assert refusal(signed_in.get("/api/v1/me")) == (401, "no-token")
    assert "<h1>" in signed_in.get("/api/v1/docs").text


def test_an_address_that_asks_too_much_is_told_when_to_come_back(server):
    match = make_match(Manager.objects.create_user("Ann"))
    end(match)
    greedy = Program(server=server, source="127.0.0.9")
    replies = (greedy.get(f"matches/{match.pk}/record") for _ in range(limits.REQUEST_BURST))
    reply = next(reply for reply in replies if reply.status != 200)
    assert (refusal(reply), reply.headers["Retry-After"]) == ((429, "too-fast"), "1")
    assert Program(server=server).get("clubs").status == 200


def test_open_requests_are_limited_for_an_address_and_for_the_process(monkeypatch):
    monkeypatch.setattr(limits, "OPEN_REQUESTS", 1)
    monkeypatch.setattr(limits, "ALL_OPEN_REQUESTS", 2)
    with rates.admitted("one"), rates.admitted("two"):
        for address, status in {"one": 429, "three": 503}.items():
            with pytest.raises(ApiError) as refused, rates.admitted(address):
                pass
            assert (refused.value.response().status_code, refused.value.response()["Retry-After"]) == (
                status,
                "5",
            )
    with rates.admitted("one") as usage:
        assert usage.used == 2
