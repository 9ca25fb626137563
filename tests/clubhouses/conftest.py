import pytest

from tests.clubhouses.helpers import clubhouse_of
from tests.competitions.conftest import ann, bo, committed, eve, four  # noqa: F401
from tests.practice.conftest import clock  # noqa: F401


@pytest.fixture
def clubhouse(four):  # noqa: F811
    """Ann owns it, and Bo, Cy and Di joined in that order."""
    return clubhouse_of(*four)
