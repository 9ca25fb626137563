import pytest

from rugby.accounts.models import Manager
from rugby.series.play import starting
from tests.accounts.helpers import browser_of
from tests.series.campaigns import begun


@pytest.fixture(autouse=True)
def same_world(monkeypatch):
    """A series that a test starts from its form is as repeatable as one that is `begun`."""
    monkeypatch.setattr(starting, "new_seed", lambda: "the same every time")


@pytest.fixture
def ann(db):
    return Manager.objects.create_user("Ann")


@pytest.fixture
def series(ann):
    return begun(ann)


@pytest.fixture
def press(ann, series):
    """Posts to one of the series' addresses as its manager, and gives the page that follows."""
    client = browser_of(ann)
    return lambda path, **fields: client.post(f"/series/{series.pk}/{path}/", fields, follow=True)


@pytest.fixture
def look(ann, series):
    client = browser_of(ann)
    return lambda path="": client.get(f"/series/{series.pk}/{path}")
