import re
from collections import defaultdict
from math import sqrt

from rugby.engine.calls import LEAVE, RUNS
from rugby.engine.legal import has_call, legal_calls
from rugby.engine.odds import odds_table
from rugby.engine.team import SIDES
from rugby.matches.presentation.commentary.reveal import better_guess
from rugby.matches.presentation.desk import odds_sheet
from rugby.matches.presentation.desk.menu import MAIN_CALLS, menu
from rugby.matches.presentation.words.numbers import percent
from rugby.matches.presentation.words.short_names import short_names
from tests.matches.presentation import simulated


def menu_at(state, side):
    return menu(state, side, legal_calls(state, side), odds_table(state), short_names(state))


def bounds(offer):
    figures = [int(figure) for figure in re.findall(r"\d+", offer.odds)]
    return figures[0], figures[-1]


def test_every_legal_call_is_offered_once_and_at_most_six_are_in_view():
    for moment in simulated.moments(2):
        for side in (side for side in SIDES if has_call(moment.state, side)):
            offered = menu_at(moment.state, side)
            codes = [offer.code for offer in offered.main + offered.more]
            assert sorted([*codes, LEAVE.code]) == sorted(
                call.code for call in legal_calls(moment.state, side)
            )
            assert 0 < len(offered.main) <= MAIN_CALLS
            if offered.more:
                assert codes[:3] == list(RUNS)


def test_a_button_shows_the_range_that_the_played_odds_fall_in():
    for moment in simulated.moments(2):
        if moment.before:
            revealed = moment.played.events[0]
            offered = menu_at(moment.before, revealed.side)
            [offer] = [offer for offer in offered.main + offered.more if offer.code == revealed.call.code]
            low, high = bounds(offer)
            assert low <= percent(moment.played.odds.chance) <= high


def test_the_defence_sees_the_other_side_of_the_same_odds():
    state = next(moment.state for moment in simulated.match(0) if moment.state.moment == "ball-in-hand")
    table = odds_table(state)
    [hold] = [offer for offer in menu_at(state, state.attacking.other).main if offer.code == "hold"]
    stops = [
        percent(1 - odds.chance)
        for call, replies in table.items()
        for reply, odds in replies.items()
        if call.kind in RUNS and reply.code == "hold"
    ]
    assert (hold.aim, bounds(hold)) == ("stops a run", (min(stops), max(stops)))


def test_calls_come_off_as_often_as_the_odds_sheet_said():
    """In each fifth of the range, the successes are within four standard deviations of the promise."""
    bands = defaultdict(list)
    for moment in simulated.moments():
        if moment.before:
            revealed, table = moment.played.events[0], odds_table(moment.before)
            rows = odds_sheet.grid(table, short_names(moment.before), attacking=True)
            [figures] = [figures for code, _, _, figures in rows if code == revealed.call.code]
            shown = figures[list(table[revealed.call]).index(revealed.reply)]
            bands[min(shown // 20, 4)].append((shown / 100, revealed.came_off))
    assert len(bands) == 5
    for turns in bands.values():
        spread = sqrt(sum(chance * (1 - chance) for chance, _ in turns))
        assert len(turns) > 30
        assert abs(sum(came_off - chance for chance, came_off in turns)) < 4 * spread


def test_the_sweeper_outguesses_a_runner_only_by_expecting_his_move():
    breaks = [m.played.events[0] for m in simulated.moments() if m.before and m.before.moment == "line-break"]
    for revealed in breaks:
        read_it = revealed.reply.code.removeprefix("expect") == revealed.call.code.removeprefix("run")
        assert better_guess(revealed) is (revealed.side.other if read_it else revealed.side)
    assert len(breaks) > 50
