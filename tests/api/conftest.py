import pytest

from rugby.accounts.models import Manager
from tests.api.helpers import new_bot
from tests.support.starter_clubs import add_starter_clubs


@pytest.fixture
def robo(db):
    add_starter_clubs()
    return new_bot()


@pytest.fixture
def ann(db):
    return Manager.objects.create_user("Ann")
