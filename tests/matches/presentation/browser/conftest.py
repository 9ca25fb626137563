from types import SimpleNamespace

import pytest

from rugby.matches.models import Terms
from tests.matches.helpers import make_match
from tests.matches.presentation.browser.playing import enter, home_attacks


@pytest.fixture
def duel(server, new_manager, new_page):
    """Ann, at home, has the ball against Bob. `sit(manager, **options)` opens the match in a browser."""
    ann, bob = new_manager("ann"), new_manager("bob")
    match = make_match(ann, bob, Terms(pace=120), until=home_attacks, seed="duel")

    def sit(manager=None, **options):
        return enter(new_page(manager, **options), match)

    return SimpleNamespace(ann=ann, bob=bob, match=match, sit=sit)
