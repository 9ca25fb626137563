from types import SimpleNamespace

import pytest

from rugby.accounts.models import Manager
from tests.matches.helpers import both_call, make_match
from tests.matches.pages import Page


@pytest.fixture
def new_manager():
    """Makes accounts, in whichever database the test is using."""
    return lambda name: Manager.objects.create_user(name)


@pytest.fixture
def ann(db, new_manager):
    return new_manager("ann")


@pytest.fixture
def bob(db, new_manager):
    return new_manager("bob")


@pytest.fixture
def open_socket():
    """Makes `Page`s, and closes them when the test ends."""
    pages = []

    def open_socket(*arguments, **options):
        pages.append(Page(*arguments, **options))
        return pages[-1]

    yield open_socket
    for page in pages:
        page.close()


@pytest.fixture
def game(server, new_manager, open_socket):
    """Ann, at home, has the ball in hand against Bob, and a fan is watching."""
    ann, bob = new_manager("ann"), new_manager("bob")
    match = make_match(ann, bob, until=lambda state: both_call(state) and state.attacking == 0)
    ann, bob, fan = (open_socket(server, match, manager) for manager in (ann, bob, None))
    return SimpleNamespace(match=match, ann=ann, bob=bob, fan=fan, pages=(ann, bob, fan))
