import pytest

from rugby.accounts.models import Manager
from rugby.clubs.starters import load_starter_clubs
from tests.api.helpers import new_bot


@pytest.fixture
def robo(db):
    load_starter_clubs()
    return new_bot()


@pytest.fixture
def ann(db):
    return Manager.objects.create_user("Ann")
