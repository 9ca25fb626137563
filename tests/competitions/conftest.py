import pytest

from tests.competitions.evenings import accounts


@pytest.fixture
def four(db):
    return accounts("Ann", "Bo", "Cy", "Di")


@pytest.fixture
def ann(four):
    """The organiser."""
    return four[0]


@pytest.fixture
def bo(four):
    return four[1]


@pytest.fixture
def eve(db):
    """A stranger to the competition."""
    return accounts("Eve")[0]


@pytest.fixture
def committed(django_capture_on_commit_callbacks):
    return lambda: django_capture_on_commit_callbacks(execute=True)
