import json

import pytest
from django.db import IntegrityError, InterfaceError, InternalError, OperationalError

from rugby.api.errors import response_for


@pytest.mark.parametrize("outage", [OperationalError, InterfaceError, InternalError])
def test_a_database_that_is_away_or_read_only_asks_a_bot_to_try_again(outage):
    response = response_for(outage("cannot execute UPDATE in a read-only transaction"))
    assert (response.status_code, json.loads(response.content)["code"]) == (503, "unavailable")
    assert response["Retry-After"] == "5"


def test_any_other_database_error_is_a_fault_in_the_server():
    assert response_for(IntegrityError("duplicate key")).status_code == 500
