import pytest

from rugby import hooks
from rugby.accounts.models import Manager
from tests.accounts.helpers import PASSWORD, browser_of


@pytest.fixture
def ada(db):
    return Manager.objects.create_user("Ada", "ada@example.com", PASSWORD)


@pytest.fixture
def guest(db):
    return Manager.objects.create_guest()


@pytest.fixture
def as_ada(ada):
    return browser_of(ada)


@pytest.fixture
def as_guest(guest):
    return browser_of(guest)


@pytest.fixture
def sockets_closed(monkeypatch):
    """Whose sockets were closed: (manager, session key), where None stands for every session."""
    closed = []
    monkeypatch.setattr(
        hooks.managers, "close_sockets", lambda manager, key=None: closed.append((manager, key))
    )
    return closed
