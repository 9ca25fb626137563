import re

import pytest

from rugby.competitions.formats.scores import Played, Score
from rugby.competitions.formats.tables import TieBreak, across_pools, table
from rugby.engine.team import Side


def results(text):
    """From "A 14-0 B, …", with a try for every five points."""
    return [
        Played(("ABCD".index(home), "ABCD".index(away)), Score((int(a), int(b)), (int(a) // 5, int(b) // 5)))
        for home, a, b, away in re.findall(r"(\w) (\d+)-(\d+) (\w)", text)
    ]


def ranked(text, seed="seed"):
    return table(range(4), results(text), seed)


def order(rows):
    return "".join("ABCD"[row.club] for row in rows)


def test_a_win_is_three_points_a_draw_two_and_a_loss_one():
    rows = ranked("A 10-0 B, C 5-5 D, B 7-0 A")
    assert [(row.points, row.form) for row in rows] == [(4, "WL"), (4, "LW"), (2, "D"), (2, "D")]


def test_two_level_clubs_are_parted_by_their_match_whatever_the_difference():
    rows = ranked("A 7-5 B, B 50-0 C, B 50-0 D, A 10-5 C, D 10-5 A, C 14-0 D")
    assert order(rows) == "ABCD"
    assert [row.split_by for row in rows] == [TieBreak.HEAD_TO_HEAD, None, TieBreak.HEAD_TO_HEAD, None]


def test_three_level_clubs_go_by_all_their_matches_and_not_by_a_mini_league():
    # Among themselves C has the best difference, and A the worst.
    rows = ranked("A 7-5 B, B 7-5 C, C 21-0 A, A 60-0 D, B 30-0 D, C 5-0 D")
    assert order(rows) == "ABCD"
    assert {row.split_by for row in rows[:2]} == {TieBreak.POINTS_DIFFERENCE}


def test_over_two_matches_the_aggregate_counts():
    assert order(ranked("A 20-0 B, B 5-0 A, B 60-0 C, A 5-0 C")[:2]) == "AB"


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("A 5-5 B, A 12-0 C, B 10-0 C", TieBreak.POINTS_DIFFERENCE),
        ("A 5-5 B, A 10-3 C, B 7-0 C", TieBreak.TRY_DIFFERENCE),
        ("A 5-5 B, A 12-5 C, B 7-0 C", TieBreak.POINTS_SCORED),
    ],
)
def test_after_a_draw_between_them_the_next_rule_that_differs_decides(text, rule):
    for seed in "123456":
        first, second, *_ = ranked(text, seed)
        assert (first.club, second.club, first.split_by) == (0, 1, rule)


def test_the_lot_follows_the_seed():
    tops = [ranked("A 5-5 B", str(seed))[0] for seed in range(12)]
    assert {(row.club, row.split_by) for row in tops} == {(0, TieBreak.LOT), (1, TieBreak.LOT)}
    assert tops == [ranked("A 5-5 B", str(seed))[0] for seed in range(12)]


def test_clubs_of_different_pools_go_by_points_and_then_difference():
    rows = ranked("A 5-0 D, B 30-0 D, C 5-0 D, C 0-50 D")
    assert order(across_pools([row for row in rows if row.club < 3], "seed")) == "CBA"


@pytest.mark.parametrize(
    ("stood", "counted"), [((14, 0), (0, 21)), ((7, 28), (0, 21)), ((7, 29), (7, 29)), ((0, 40), (0, 40))]
)
def test_a_concession_is_a_walkover_or_worse_and_earns_nothing(stood, counted):
    score = Score.conceded(Side.HOME, stood)
    assert (score.points, score.table_points(Side.HOME), score.table_points(Side.AWAY)) == (counted, 0, 3)
    assert Score.conceded(Side.AWAY, stood[::-1]).points == counted[::-1]


def test_a_side_that_forfeits_while_ahead_has_conceded():
    assert Score.of_match((12, 5), (2, 1), Side.AWAY) == Score((0, 21), (0, 3), Side.HOME)
