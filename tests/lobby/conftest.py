import pytest

from rugby.accounts.models import Manager
from tests.support.starter_clubs import add_starter_clubs


@pytest.fixture
def starter_clubs(db):
    add_starter_clubs()


@pytest.fixture
def ann(starter_clubs):
    return Manager.objects.create_user("Ann")


@pytest.fixture
def bo(starter_clubs):
    return Manager.objects.create_user("Bo")


@pytest.fixture
def guest(starter_clubs):
    return Manager.objects.create_guest()
