from datetime import timedelta
from functools import cache
from itertools import cycle

import pytest
from django.utils import timezone

from rugby.coaching import replayable_match
from rugby.coaching.computer import Computer, Level
from rugby.engine.rules.edition import Length
from rugby.engine.starter_clubs import STARTER_CLUBS
from tests.competitions.evenings import tick
from tests.competitions.seasons import due, started_league


@cache
def stock_match(seed, knock_out, simulate=replayable_match.simulate):
    squads, coaches = [club.squad for club in STARTER_CLUBS[:2]], (Computer(Level.EASY),) * 2
    return simulate(*squads, coaches, seed, knock_out=knock_out, length=Length.SHORT)


@pytest.fixture(autouse=True)
def stock_matches(monkeypatch):
    """A few simulated matches stand for all, to save time. The browser test's worker plays its own."""
    seeds = cycle("abc")
    monkeypatch.setattr(
        replayable_match, "simulate", lambda *_, knock_out, length: stock_match(next(seeds), knock_out)
    )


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
    real_now, ahead = timezone.now, timedelta()
    monkeypatch.setattr(timezone, "now", lambda: real_now() + ahead)

    def move_on(look=True, **how_long):
        nonlocal ahead
        ahead += timedelta(**how_long)
        if look:
            tick()

    return move_on
