from datetime import timedelta

import pytest
from django.utils import timezone

from tests.competitions.evenings import accounts, tick
from tests.competitions.seasons import due, started_league


@pytest.fixture
def four(db):
    return accounts("Ann", "Bo", "Cy", "Di")


@pytest.fixture
def ann(four):
    """The organiser."""
    return four[0]


@pytest.fixture
def eve(db):
    """A stranger to the league."""
    return accounts("Eve")[0]


@pytest.fixture
def league(four):
    return started_league(four)


@pytest.fixture
def fixture(league):
    """One of the first round's, and not the organiser's."""
    return next(
        each for each in due(league) if league.organiser not in (each.home.manager, each.away.manager)
    )


@pytest.fixture
def home(fixture):
    return fixture.home.manager


@pytest.fixture
def away(fixture):
    return fixture.away.manager


@pytest.fixture
def wait(monkeypatch):
    """`wait(days=3)` moves time on, and then the server's clock looks for what is due."""

    def move_on(look=True, **how_long):
        before = timezone.now
        monkeypatch.setattr(timezone, "now", lambda: before() + timedelta(**how_long))
        if look:
            tick()

    return move_on
