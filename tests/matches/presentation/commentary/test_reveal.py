from itertools import pairwise

import pytest
from msgspec.structs import replace

from rugby.engine.calls import Call, Kind
from rugby.engine.events import Revealed
from rugby.engine.odds import Aim
from rugby.engine.team import Side
from rugby.matches.models.packing import Figures, PlayedTurn, pack, unpack
from rugby.matches.presentation.commentary.entries import entries
from rugby.matches.presentation.commentary.reveal import better_guess
from rugby.matches.presentation.words.numbers import percent
from rugby.matches.presentation.words.short_names import short_names
from tests.matches.presentation import simulated

ATTACK, DEFENCE = Side.HOME, Side.AWAY


@pytest.mark.parametrize(
    ("chances", "reply", "winner"),
    [
        ((40, 50, 20, 60), Kind.DRIFT, DEFENCE),
        ((40, 50, 20, 60), Kind.DROP_BACK, ATTACK),
        ((40, 50, 20, 60), Kind.HOLD, None),
        ((30, 70, 10, 70), Kind.HOLD, None),  # better than most, but Drift was the answer
        ((60, 61, 60, 60), Kind.DRIFT, None),  # no defence would have mattered
        ((80, 90, 60, 85), Kind.DRIFT, None),  # the best there was, and still a big overlap
        ((55, 75, 75), Kind.EXPECT_SPACE, DEFENCE),
        ((55, 75, 75), Kind.EXPECT_THROUGH, ATTACK),
    ],
)
def test_the_verdict_follows_the_figures(chances, reply, winner):
    aim = Aim.BREAKS_THE_LINE if len(chances) == 4 else Aim.BEATS_THE_SWEEPER
    event = Revealed(ATTACK, Call(Kind.RUN_SPACE), Call(reply), False, False)
    assert better_guess(event, Figures(aim, chances[0], chances)) is winner


def chapter_of(moment, played):
    return entries(moment.view(), [played], short_names(moment.state))[0]


def test_the_line_of_odds_begins_with_the_figure_that_was_on_the_button():
    for before, moment in pairwise(simulated.match(0)):
        figure = percent(before.prospects[moment.played.events[0].call].chance)
        line = chapter_of(moment, unpack(pack(moment.played), PlayedTurn)).odds
        assert line == "" if figure == 100 else line.partition(": ")[2].startswith(f"{figure}%")


def test_a_turn_stored_without_figures_shows_its_calls_and_its_own_odds():
    moment = next(m for m in simulated.match(0)[1:] if m.played.events[0].call.kind is Kind.PASS)
    odds = replace(moment.played.odds, aim="reaches Okafor", numerator=3, denominator=4, figures=None)
    entry = chapter_of(moment, replace(moment.played, odds=odds))
    assert (entry.odds, len(entry.reveal.calls), entry.reveal.verdict) == ("Reaches Okafor: 75%", 2, "")
