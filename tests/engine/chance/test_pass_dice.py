"""The d6 tests, against the published tables."""

from fractions import Fraction as F  # noqa: N817
from itertools import product

import pytest

from rugby.engine.chance import pass_dice
from rugby.engine.chance.reasons import Cause
from rugby.engine.squad import Skill as S  # noqa: N817
from tests.engine import training_ground as t

PUBLISHED = [
    ([], [], (F(4, 9), F(1, 3), F(2, 9), F(1, 9)), (44, 33, 22, 11)),
    ([S.PASS], [], (F(16, 27), F(1, 2), F(10, 27), F(11, 54)), (59, 50, 37, 20)),
    ([S.ACCURATE], [], (F(5, 9), F(4, 9), F(1, 3), F(2, 9)), (56, 44, 33, 22)),
    ([S.STRONG_ARM], [], (F(4, 9), F(4, 9), F(1, 3), F(2, 9)), (44, 44, 33, 22)),
    ([], [S.CATCH], (F(16, 27), F(4, 9), F(8, 27), F(4, 27)), (59, 44, 30, 15)),
    ([S.PASS], [S.CATCH], (F(64, 81), F(2, 3), F(40, 81), F(22, 81)), (79, 67, 49, 27)),
    ([S.PASS, S.ACCURATE], [S.CATCH], (F(70, 81), F(64, 81), F(2, 3), F(40, 81)), (86, 79, 67, 49)),
]


@pytest.mark.parametrize(("thrower", "catcher", "fractions", "percents"), PUBLISHED)
def test_the_28_published_figures(thrower, catcher, fractions, percents):
    complete = tuple(ends["complete"] for ends in pass_dice.pass_odds(3, 3, thrower, catcher).values())
    assert complete == fractions
    assert tuple(round(100 * share) for share in complete) == percents


def test_attributes_give_the_number_needed():
    needed = [pass_dice.needed(value) for value in range(1, 21)]
    assert needed == [6] * 3 + [5] * 3 + [4] * 4 + [3] * 4 + [2] * 3 + [1] * 3


@pytest.mark.parametrize(
    ("metres", "name"),
    [(12, "quick"), (12.1, "short"), (22, "short"), (32, "long"), (42, "bomb"), (42.1, None)],
)
def test_ranges(metres, name):
    assert pass_dice.range_of(t.RULES, metres) == name


def test_no_pass_is_automatic():
    assert pass_dice.throw_test(20, (S.ACCURATE,), "quick").contest.weights == (1, 0, 5)
    assert pass_dice.catch_test(20, ()).chance == F(5, 6)


def test_a_throw_brought_down_to_one_is_a_fumble_even_from_a_six():
    assert pass_dice.throw_test(20, (), "bomb", zones=2).contest.weights == (5, 0, 1)
    assert pass_dice.throw_test(20, (), "bomb", zones=3).contest.weights == (6, 0, 0)


def test_otherwise_a_six_always_succeeds():
    assert pass_dice.throw_test(1, (), "long").chance == F(1, 6)
    assert pass_dice.catch_test(1, (), zones=4).chance == F(1, 6)
    assert pass_dice.interception_test(8, (), zones=3).chance == F(1, 6)


def test_an_average_player_catches_half_of_stray_balls_and_with_the_skill_89_percent_of_good_ones():
    assert pass_dice.catch_test(8, (), accurate=False).chance == F(1, 2)
    assert pass_dice.catch_test(8, (S.CATCH,)).chance == F(8, 9)


def test_an_interception_is_at_minus_two_and_minus_one_a_zone():
    assert [pass_dice.interception_test(16, (), zones).contest.needs for zones in (0, 1, 2)] == [4, 5, 6]


def test_nerves_of_steel_ignores_zones_except_when_intercepting():
    nerves = (S.NERVES_OF_STEEL,)
    assert (
        pass_dice.throw_test(8, nerves, "short", zones=2).chance
        == pass_dice.throw_test(8, (), "short").chance
    )
    assert pass_dice.catch_test(8, nerves, zones=2).chance == pass_dice.catch_test(8, ()).chance
    assert pass_dice.interception_test(16, nerves, zones=1).contest.needs == 5


def test_stunty_is_minus_one_on_the_throw():
    assert pass_dice.pass_odds(thrower_skills=[S.STUNTY])["quick"] == pass_dice.pass_odds()["short"]


def test_safe_throw_is_a_plain_test_that_nothing_modifies_or_re_rolls():
    skills = [S.SAFE_THROW, S.ACCURATE, S.PASS, S.CATCH]
    odds = pass_dice.pass_odds(thrower_skills=skills, thrower_zones=2, interceptor_grade=3)
    assert odds["bomb"]["intercepted"] == F(1, 6) * F(1, 2)


def test_a_throw_gives_its_reasons():
    reasons = t.reasons(pass_dice.throw_test(15, (S.ACCURATE,), "long", zones=1).contest)
    assert reasons == [
        (Cause.RATED, 0, "passing", 15),
        (Cause.RANGE, -1, "long"),
        (Cause.SKILL, 1, S.ACCURATE),
        (Cause.TACKLE_ZONES, -1, 1),
    ]


def test_the_ways_a_pass_ends_always_add_up_to_one():
    for grade, zones, skills in product(range(1, 7), range(4), ([], list(S))):
        table = pass_dice.pass_odds(
            grade, 7 - grade, skills, skills, thrower_zones=zones, interceptor_grade=grade
        )
        assert all(sum(ends.values()) == 1 and min(ends.values()) >= 0 for ends in table.values())
