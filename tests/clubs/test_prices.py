from itertools import pairwise

import pytest
from msgspec.structs import replace

from bench.prices import RIVALS, TARGET, search
from bench.squad_builds import EXTREMES
from rugby.clubs import prices
from rugby.coaching.simulation import share_against
from rugby.engine.squad import ATTRIBUTE_NAMES, MAX_ATTRIBUTE, STARTERS, Attributes, Player, Position, Skill


def player(level, *skills, **attributes):
    return Player(1, "Jo Day", Position.WING, replace(Attributes(*[level] * 8), **attributes), skills)


@pytest.mark.parametrize("squad", RIVALS, ids=lambda squad: squad.name)
def test_a_starter_club_spends_the_cap_and_no_more(squad):
    assert 0.985 * prices.CAP <= prices.squad_cost(squad.players) <= prices.CAP


@pytest.mark.parametrize("name", ATTRIBUTE_NAMES)
def test_better_is_never_cheaper(name):
    costs = [prices.attribute_price(name, value) for value in range(1, MAX_ATTRIBUTE + 1)]
    worst_first = costs[::-1] if name == "aggression" else costs
    assert all(worse <= better for worse, better in pairwise(worst_first))
    assert worst_first[0] == 0 < worst_first[-1]


def test_a_handicap_earns_no_points_to_spend_on_others():
    assert prices.price(player(1, Skill.STUNTY, aggression=20)) == 0


def test_a_star_costs_the_same_on_the_bench():
    ordinary, star = [player(10)] * 11, player(20)
    assert prices.squad_cost([*ordinary, star]) == prices.squad_cost([star, *ordinary])


def test_only_the_best_kicker_costs_extra():
    def cost_with(kickers):
        return prices.squad_cost([player(10, kicking=18)] * kickers + [player(10)] * (STARTERS - kickers))

    own_price = prices.attribute_price("kicking", 18) - prices.attribute_price("kicking", 10)
    assert cost_with(1) - cost_with(0) == own_price + 8 * prices.SPECIALIST_POINT_PRICES["kicking"]
    assert cost_with(2) - cost_with(1) == own_price


@pytest.mark.parametrize("name", EXTREMES)
def test_an_extreme_build_is_legal_and_spends_the_cap(name):
    assert 0.985 * prices.CAP <= prices.squad_cost(EXTREMES[name].squad().players) <= prices.CAP


def test_the_search_ends_at_another_legal_squad():
    start = EXTREMES["no bench"].squad()
    found = search(start, rounds=1, trials=4, seed="test")
    assert found != start
    assert prices.squad_cost(found.players) <= prices.CAP


@pytest.mark.slow
def test_the_extreme_builds_together_stay_under_the_target():
    """Too few matches to judge one build, which is the benchmark's job. This catches a cap gone wrong."""
    squads = [build.squad() for build in EXTREMES.values()]
    pairings = [(squad, RIVALS[index % len(RIVALS)]) for index, squad in enumerate(squads)]
    assert share_against(pairings, matches=10 * len(pairings), seed="prices") <= TARGET
