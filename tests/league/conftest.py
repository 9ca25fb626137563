import pytest

from rugby.accounts.models import Manager
from rugby.clubs.starters import load_starter_clubs


@pytest.fixture
def league(db):
    load_starter_clubs()


@pytest.fixture
def ann(league):
    return Manager.objects.create_user("Ann")


@pytest.fixture
def bo(league):
    return Manager.objects.create_user("Bo")


@pytest.fixture
def guest(league):
    return Manager.objects.create_guest()
