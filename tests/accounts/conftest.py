import pytest
from django.dispatch import Signal

from rugby.accounts import signals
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
def heard():
    """The signals of the accounts app as they are sent: (name, arguments)."""
    sent = []
    names = {signal: name for name, signal in vars(signals).items() if isinstance(signal, Signal)}

    def listen(signal, sender, **arguments):
        sent.append((names[signal], arguments))

    for signal in names:
        signal.connect(listen)
    yield sent
    for signal in names:
        signal.disconnect(listen)
