import pytest
from msgspec.structs import replace

from rugby.coaching.style import Style, club_style
from rugby.engine.calls import Kind
from rugby.engine.matchups import Move
from rugby.engine.state import Exchange, Moment
from rugby.engine.team import Side
from rugby.matches.models import Occasion, Seat, Terms
from rugby.matches.presentation.call_panel.rivals_calls import histories
from rugby.matches.presentation.call_panel.scouting import scouting_line
from rugby.matches.presentation.words.calls import VERBS
from rugby.matches.presentation.words.short_names import short_names
from tests.accounts.helpers import browser_of
from tests.matches.helpers import make_match, read
from tests.matches.presentation import simulated

HOME, AWAY = Side
EXCHANGES = (
    *[Exchange(HOME, Kind.PASS, Kind.HOLD)] * 6,
    Exchange(HOME, Kind.RUN_AROUND, Kind.EXPECT_PASS),
    Exchange(AWAY, Kind.KICK_LONG, Kind.BLITZ),
    Exchange(HOME, Kind.POP, Kind.DRIFT),
)


@pytest.mark.parametrize(
    ("moment", "viewer", "shown"),
    [
        (Moment.BALL_IN_HAND, HOME, [["Hold"] * 5 + ["Drift"]]),
        (Moment.BALL_IN_HAND, AWAY, [["Wide"] * 5 + ["Carry"]]),
        (Moment.LINE_BREAK, None, [["Step around"], ["Cover the pass"]]),
        (Moment.PENALTY, HOME, []),
    ],
)
def test_a_viewer_is_shown_the_last_calls_of_the_others_at_such_a_moment(moment, viewer, shown):
    view = next(m for m in simulated.match(0) if m.state.moment == "line-break").view(viewer)
    view = replace(view, state=replace(view.state, moment=moment, attacking=HOME, exchanges=EXCHANGES))
    found = histories(view, short_names(view.state))
    assert [[name for _, name in history.recent] for history in found] == shown


@pytest.mark.parametrize(
    ("level", "style", "line"),
    [
        ("easy", Style(Move.WIDE, Kind.DRIFT), "Forge love to go wide in attack, and to drift in defence."),
        ("hard", Style(None, Kind.BLITZ), "Forge slightly prefer to blitz."),
        ("master", Style(None, None), "Forge have no habit to read."),
        ("", None, ""),
    ],
)
def test_scouting_says_how_strong_a_habit_is(level, style, line):
    seat = replace(simulated.match(0)[0].view().seats[AWAY], computer=level, style=style)
    assert scouting_line(seat, "Forge") == line


def test_the_page_scouts_the_computer_before_the_first_move(ann):
    match = make_match(ann)
    style = club_style(read(match).state.teams[AWAY])
    assert f"like to {VERBS[style.attack]} and to {VERBS[style.defence]}" in (
        browser_of(ann).get(match.get_absolute_url()).text
    )


def test_a_stand_in_and_a_managers_game_plan_are_never_scouted(ann, bob):
    match = make_match(ann, bob, Terms(occasion=Occasion.LEAGUE))
    seat = Seat.objects.filter(match=match, side=AWAY)
    seat.update(stand_in=True, plan='{"defence": "blitz"}')
    assert read(match).view(HOME).seats[AWAY].style is None
    seat.update(stand_in=False, manager=None, computer="medium")
    assert read(match).view(HOME).seats[AWAY].style is None
