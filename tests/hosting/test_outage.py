import pytest
from django.db import IntegrityError, OperationalError, connection

from rugby.accounts.models import Manager
from tests.accounts.helpers import browser_of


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
