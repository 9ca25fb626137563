import pytest
from msgspec.structs import replace

from rugby.engine.team import Side
from rugby.matches.models import Ending
from rugby.matches.presentation.report.full_report import report
from rugby.matches.presentation.report.result import outcome, scorers
from tests.matches.presentation import simulated


@pytest.mark.parametrize(
    ("managers", "sides"),
    [
        (("Ann", "Bob"), ["Kites (Ann)", "Kites (Bob)"]),
        (("Computer", "Computer"), ["Kites (home)", "Kites (away)"]),
    ],
)
def test_with_one_club_on_both_sides_the_report_says_which_won(managers, sides):
    moments = simulated.match(0)
    view = moments[-1].view()
    seats = [replace(seat, club_name="Kites", manager_name=managers[seat.side]) for seat in view.seats]
    winner = max(Side, key=lambda side: view.state.score[side])
    view = replace(view, seats=tuple(seats), ending=Ending.FULL_TIME, winner=winner)
    shown = report(view, [moment.played for moment in moments])
    assert outcome(view).headline == f"{sides[winner]} win"
    assert [club for club, _ in scorers(view)] == [club for club, _ in shown.players] == sides
    assert shown.star.club in sides
