from itertools import pairwise

import pytest
from msgspec.structs import replace

from rugby.engine.calls import Call, Kind
from rugby.engine.events import Passed, Ran, Revealed
from rugby.engine.matchups import matchup
from rugby.engine.odds import Aim
from rugby.engine.outcomes import PassOutcome, PassStyle, Range, RunOutcome
from rugby.engine.team import Side
from rugby.matches.models.packing import Figures, PlayedTurn, pack, unpack
from rugby.matches.presentation.commentary.entries import entries
from rugby.matches.presentation.commentary.reveal import reveal, who_read_whom
from rugby.matches.presentation.words.numbers import percent
from rugby.matches.presentation.words.short_names import ShortNames, short_names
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
def test_in_the_first_two_editions_the_figures_say_who_read_whom(chances, reply, winner):
    aim = Aim.BREAKS_THE_LINE if len(chances) == 4 else Aim.BEATS_THE_SWEEPER
    event = Revealed(ATTACK, Call(Kind.RUN_SPACE), Call(reply), False, False)
    assert who_read_whom(event, Figures(aim, chances[0], chances)) is winner


def entry_of(moment, played):
    return entries(moment.view(), [played], short_names(moment.state))[0]


def test_an_older_editions_line_of_odds_begins_with_the_figure_that_was_on_the_button():
    for before, moment in pairwise(simulated.match(0, 2)):
        figure = percent(before.button_figures[moment.played.events[0].call].chance)
        line = entry_of(moment, unpack(pack(moment.played), PlayedTurn)).odds
        assert line == "" if figure == 100 else line.partition(": ")[2].startswith(f"{figure}%")


def test_a_turn_stored_without_figures_shows_its_calls_and_its_own_odds():
    moment = next(m for m in simulated.match(0, 1)[1:] if m.played.events[0].call.kind is Kind.PASS)
    odds = replace(moment.played.odds, aim="reaches Okafor", numerator=3, denominator=4, figures=None)
    entry = entry_of(moment, replace(moment.played, odds=odds))
    assert (entry.odds, len(entry.reveal.calls), entry.reveal.verdict) == ("Reaches Okafor: 75%", 2, "")


def passed(outcome=PassOutcome.COMPLETE):
    return Passed(ATTACK, 1, 2, PassStyle.PASS, Range.SHORT, outcome)


RAN = Ran(ATTACK, 2, 14, Kind.RUN_SPACE, False, RunOutcome.TACKLED, 0)
DROPPED = passed(PassOutcome.DROPPED)


@pytest.mark.parametrize(
    ("reply", "broke", "play", "read", "verdict"),
    [
        (Kind.HOLD, True, [passed(), RAN], "Wide beats Hold", "Herons read the defence"),
        (Kind.HOLD, False, [DROPPED], "Wide beats Hold", "The right call, but the ball was dropped"),
        (Kind.HOLD, False, [passed(), RAN, DROPPED], "Wide beats Hold", ""),  # an offload went down
        (Kind.DRIFT, False, [passed(), RAN], "Drift beats Wide", "Forge read it"),
        (Kind.DRIFT, True, [passed(), RAN], "Drift beats Wide", ""),
        (Kind.DRIFT, False, [DROPPED], "Drift beats Wide", ""),
        (Kind.BLITZ, True, [passed(), RAN], "", ""),
    ],
)
def test_the_verdict_is_given_only_when_the_read_mattered(reply, broke, play, read, verdict):
    calls = Revealed(ATTACK, Call(Kind.PASS, 2), Call(reply), False, False, broke, matchup(Kind.PASS, reply))
    shown = reveal([calls, *play], None, ShortNames(("Herons", "Forge"), {2: "Okafor"}))
    assert (shown.calls[0].name, shown.calls[0].detail) == ("Wide", "Pass to Okafor")
    assert (shown.read, shown.verdict) == (read, verdict)
