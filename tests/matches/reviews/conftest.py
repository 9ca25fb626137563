import pytest

from tests.matches.reviews.called import called_match
from tests.support.tasks import run_tasks


@pytest.fixture
def reviewed(ann):
    """Ann made the worst call at every turn against the computer, and conceded."""
    match = called_match(ann)
    run_tasks()
    return match
