from collections import Counter

import pytest
from msgspec import json
from msgspec.structs import replace

from rugby.coaching.tally import Tally
from rugby.engine import events as e
from rugby.matches.presentation.commentary.lines import commentary
from rugby.matches.presentation.words.short_names import short_names
from tests.matches.presentation import scripted, simulated

# Nineteen matches in twenty are shorter.
ORDINARY_TURNS = 110


def live(moment, tally=None):
    view = replace(moment.view(), tally=tally or moment.tally)
    return commentary(view, [moment.played], short_names(moment.state))[0]


def reloaded(moments, tally=None):
    view = replace(moments[-1].view(), tally=tally or moments[-1].tally)
    return commentary(view, [moment.played for moment in moments], short_names(view.state))


def test_no_stock_line_comes_more_than_three_times_in_an_ordinary_match():
    matches = [told for _, _, told in map(scripted.ordinary, range(24)) if len(told) <= ORDINARY_TURNS]
    assert len(matches) >= 20
    for told in matches:
        said = Counter(phrase for lines in told for line in lines for phrase in line.phrases)
        assert [phrase for phrase, times in said.items() if times > 3] == []


def test_matches_open_with_different_words():
    assert len({scripted.ordinary(number)[2][1][0].phrases[0] for number in range(24)}) > 6


@pytest.mark.parametrize("number", range(3))
def test_a_turn_has_the_same_words_live_and_whenever_it_is_read_again(number):
    moments = simulated.match(number)
    as_it_happened = list(map(live, moments))
    assert reloaded(moments) == as_it_happened
    assert reloaded(moments[20:40]) == as_it_happened[20:40]


def test_so_has_a_turn_of_a_match_whose_tally_was_stored_without_the_newer_counts():
    moments = simulated.match(0)
    tally = json.decode(json.encode(moments[40].tally), type=Tally)
    for team in tally.teams:
        team.restarts = team.loose_balls = team.runs_stopped = 0
    as_it_happened = reloaded(moments[:41], tally)
    for moment in moments[41:]:
        tally.add(moment.played.events)
        as_it_happened.append(live(moment, tally))
    assert reloaded(moments, tally) == as_it_happened


def test_turns_that_stop_short_of_the_latest_are_refused():
    early, late = simulated.match(0)[5], simulated.match(0)[9]
    with pytest.raises(ValueError, match="Turn 5 is not the latest"):
        commentary(late.view(), [early.played], short_names(late.state))


def test_only_line_ups_go_untold_and_every_roll_is_behind_a_line():
    for moment in simulated.moments():
        events, lines = moment.played.events, live(moment)
        told = {line.event for line in lines}
        assert all(
            isinstance(event, e.Revealed | e.LinedUp) for i, event in enumerate(events) if i not in told
        )
        assert [roll for line in lines for roll in line.rolls] == [r for event in events for r in event.rolls]
