import pytest
from msgspec.structs import replace

from rugby.engine.team import Side
from rugby.matches.models import Ending
from rugby.matches.presentation.report.full_report import report
from rugby.matches.presentation.report.result import outcome, scorers
from tests.matches.presentation import simulated

WORTH = {"tr": 5, "conversion": 2, "penalty goal": 3, "drop goal": 3}


def report_of(number):
    moments = simulated.match(number)
    return moments, report(moments[-1].view(), [moment.played for moment in moments])


@pytest.mark.parametrize("number", range(4))
def test_the_scorers_and_the_players_add_up_to_the_score(number):
    moments, shown = report_of(number)
    for points, (_, named), (_, rows) in zip(
        moments[-1].state.score, scorers(moments[-1].view()), shown.players, strict=True
    ):
        scores = [score.split(" ", 1) for _, listed in named for score in listed.split(", ")]
        assert points == sum(
            int(n) * worth for n, kind in scores for k, worth in WORTH.items() if kind.startswith(k)
        )
        assert points == sum(figures[shown.columns.index("Points")] for _, figures in rows)


def test_the_turning_points_are_the_three_biggest_swings_in_order():
    moments, shown = report_of(0)
    chances = [moment.played.win_probability for moment in moments]
    swings = {turn: abs(chances[turn] - chances[turn - 1]) for turn in range(1, len(chances))}
    assert [point.turn for point in shown.graph.turning_points] == sorted(sorted(swings, key=swings.get)[-3:])
    assert all(point.after > point.before for point in shown.graph.turning_points)


def test_a_match_that_ends_before_the_kick_off_has_a_report():
    toss = simulated.match(0)[0]
    shown = report(toss.view(), [toss.played])
    assert (shown.star, shown.graph) == (None, None)


@pytest.mark.parametrize(
    ("ending", "winner", "headline", "reason"),
    [
        (Ending.FULL_TIME, None, "Match drawn", ""),
        (Ending.CONCEDED, Side.HOME, "You win!", "Guest 1231 conceded."),
        (Ending.CLAIMED, Side.HOME, "You win!", "Guest 1230 claimed the match: Guest 1231 stopped calling."),
        (Ending.ABANDONED, None, "No result", "The match was abandoned: both managers left."),
        (Ending.STOPPED, None, "No result", "An admin stopped the match."),
    ],
)
def test_the_page_says_why_a_match_ended(ending, winner, headline, reason):
    shown = outcome(replace(simulated.match(0)[5].view(Side.HOME), ending=ending, winner=winner))
    assert (shown.headline, shown.reason) == (headline, reason)
