from random import Random

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from rugby.clubs import prices
from rugby.clubs.cap_fitting import fit_to_cap
from rugby.clubs.line_up import team_sheet
from rugby.clubs.models import Club, Player
from rugby.engine.squad import ATTRIBUTE_NAMES, Skill
from tests.clubs.helpers import stored


@pytest.mark.parametrize(("size", "lowest"), [(7, 13), (12, 20), (30, 11)])
def test_a_squad_is_scaled_in_proportion_to_just_within_the_cap(db, size, lowest):
    rng, club = Random(size), Club.objects.create(name="Giants")
    for number in range(1, size + 1):
        attributes = {name: rng.randint(lowest, 20) for name in ATTRIBUTE_NAMES}
        club.players.create(number=number, name="A", position="wing", skills=list(Skill), **attributes)
    before = list(club.players.all())
    fit = fit_to_cap(club)
    assert 0.98 * prices.CAP < fit.cost == team_sheet(club).cost <= prices.CAP < fit.cost_before
    for old, new in zip(before, club.players.all(), strict=True):
        assert (new.aggression, new.skills) == (old.aggression, old.skills)
        for name in set(ATTRIBUTE_NAMES) - {"aggression"}:
            assert getattr(new, name) == pytest.approx(getattr(old, name) * (1 - fit.share_taken), abs=1)


def test_it_is_offered_over_the_cap_and_acts_once(as_owner, club):
    address = f"/clubs/{club.pk}/fit/"
    Player.objects.update(pace=20, strength=20)
    assertContains(as_owner.get(club.get_absolute_url()), "Fit to the cap")
    as_owner.post(address)
    fitted = stored(club)
    again = as_owner.post(address, follow=True)
    assertContains(again, "fits the cap")
    assertNotContains(again, "Fit to the cap")
    assert stored(club) == fitted
    Player.objects.filter(number__gt=6).delete()
    assertContains(as_owner.post(address, follow=True), "needs 1 more player")
