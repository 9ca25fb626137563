from operator import mul

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog

from rugby.coaching.values.matrix_game import solve

# Whole numbers make ties, which are what send a careless simplex round in circles.
PAYOFFS = st.integers(-2, 2) | st.floats(-2, 2).map(lambda payoff: round(payoff, 4))
GAMES = st.integers(1, 5).flatmap(
    lambda width: st.lists(st.lists(PAYOFFS, min_size=width, max_size=width), min_size=1, max_size=20)
)


def test_rock_paper_scissors():
    best = solve([[0, -1, 1], [1, 0, -1], [-1, 1, 0]])
    assert [best.value, *best.rows, *best.columns] == pytest.approx([0, *[1 / 3] * 6])


@settings(max_examples=200)
@given(GAMES)
def test_neither_mix_can_be_exploited_and_the_value_is_scipys(game):
    best = solve(game)
    assert (sum(best.rows), sum(best.columns)) == pytest.approx((1, 1))
    assert min(sum(map(mul, column, best.rows)) for column in zip(*game, strict=True)) >= best.value - 1e-6
    assert max(sum(map(mul, row, best.columns)) for row in game) <= best.value + 1e-6
    width = len(game[0])
    least_given_away = linprog(
        [0] * width + [1],
        A_ub=[[*row, -1] for row in game],
        b_ub=[0] * len(game),
        A_eq=[[1] * width + [0]],
        b_eq=[1],
        bounds=[(0, 1)] * width + [(None, None)],
    )
    assert best.value == pytest.approx(least_given_away.fun, abs=1e-6)
