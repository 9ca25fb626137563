from datetime import UTC, datetime

import pytest
from django.utils import timezone

from rugby.accounts.models import Manager


@pytest.fixture
def ann(db):
    return Manager.objects.create_user("Ann")


@pytest.fixture
def bo(db):
    return Manager.objects.create_user("Bo")


@pytest.fixture
def clock(monkeypatch):
    """Stops the clock at nine in the morning, UTC, on `helpers.DAY`. Call it to set another time."""

    def set_to(*moment):
        monkeypatch.setattr(timezone, "now", lambda: datetime(*moment, tzinfo=UTC))

    set_to(2031, 3, 10, 9)
    return set_to
