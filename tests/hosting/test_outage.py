import logging

import pytest
import redis
from django.db import IntegrityError, OperationalError, connection
from websockets import ConnectionClosed

from rugby.accounts.models import Manager
from rugby.hosting.log_filters import OneLineAMinute
from tests.accounts.helpers import browser_of
from tests.matches.helpers import make_match
from tests.support.programs import PATIENCE, wait_until


def answer_when_queries_raise(error, method, path):
    def fail(*_):
        raise error

    client = browser_of(Manager.objects.create_user("Ann"))
    client.raise_request_exception = False
    with connection.execute_wrapper(fail):
        return client.generic(method, path)


@pytest.mark.parametrize(
    ("method", "path"), [("GET", "/"), ("POST", "/play/friend/"), ("GET", "/admin/"), ("GET", "/nowhere/")]
)
def test_with_no_database_a_visitor_is_told_to_try_again(method, path, db):
    response = answer_when_queries_raise(OperationalError(), method, path)
    assert (response.status_code, response["Retry-After"]) == (503, "5")
    assert "try again" in response.text
    assert int(response["Content-Length"]) == len(response.content)
    assert "Content-Security-Policy" in response


def test_a_bug_is_not_passed_off_as_an_outage(db):
    assert answer_when_queries_raise(IntegrityError(), "GET", "/").status_code == 500


def test_with_postgresql_down_a_signed_in_socket_is_told_so(cluster):
    server, ann = cluster.servers[0], Manager.objects.create_user("Ann")
    match, visitor = make_match(ann), server.visitor().sign_in(ann, server)
    cluster.postgres.stop()
    # Once for each of the pool's dead connections, and then with none left.
    for _ in range(18):
        with visitor.socket(f"/ws/matches/{match.pk}/") as socket, pytest.raises(ConnectionClosed) as closed:
            socket.recv(PATIENCE)
        assert closed.value.rcvd.code == 4503
    assert "couldn't get a connection" not in server.log, "somebody waited for the pool"


def test_a_redis_outage_is_one_line_in_the_log(cluster):
    server = cluster.servers[0]
    with server.logging_no_errors():
        cluster.redis.stop()
        wait_until(lambda: "Can't hear the other processes" in server.log, "the warning")


def test_the_same_fault_is_not_logged_again_but_another_is():
    def logged(error):
        return quiet.filter(logging.makeLogRecord({"exc_info": (type(error), error, None)}))

    quiet = OneLineAMinute()
    assert [logged(redis.ConnectionError()) for _ in range(3)] == [True, False, False]
    assert logged(KeyError())
