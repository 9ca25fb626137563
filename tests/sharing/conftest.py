import pytest

from rugby.accounts.models import Manager
from tests.support.starter_clubs import add_starter_clubs


@pytest.fixture
def ann(db):
    add_starter_clubs()
    return Manager.objects.create_user("Ann")


@pytest.fixture
def bo(db):
    return Manager.objects.create_user("Bo")
