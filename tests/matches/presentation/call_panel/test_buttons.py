import re
from random import Random

import pytest

from rugby.coaching.buttons import Buttons
from rugby.engine.calls import DEFENCES, KICKS, LEAVE, PASSES, RUNS, Call
from rugby.engine.legal import has_call, legal_calls, replies
from rugby.engine.odds import call_odds
from rugby.engine.pitch.picture import picture_of
from rugby.engine.team import SIDES
from rugby.matches.presentation.call_panel import odds_sheet
from rugby.matches.presentation.call_panel.buttons import MAIN_CALLS, buttons_for
from rugby.matches.presentation.call_panel.situation import habits
from rugby.matches.presentation.words.short_names import short_names
from tests.matches.presentation import simulated


def moments(moment=None):
    return [m for m in simulated.moments(2) if not m.state.over and moment in (None, m.state.moment)]


def menu_at(moment, side):
    state = moment.state
    return buttons_for(state, side, legal_calls(state, side), moment.prospects, short_names(state))


def test_every_legal_call_is_offered_once_and_at_most_six_are_in_view():
    for moment in moments():
        for side in (side for side in SIDES if has_call(moment.state, side)):
            offered = menu_at(moment, side)
            codes = [offer.code for offer in offered.main + offered.more]
            assert sorted([*codes, LEAVE.code]) == sorted(
                call.code for call in legal_calls(moment.state, side)
            )
            assert 0 < len(offered.main) <= MAIN_CALLS
            if offered.more:
                assert codes[:3] == list(RUNS)


def test_the_best_chance_less_risk_is_in_view_and_is_what_the_coach_buttons_calls():
    for moment in moments():
        side = moment.state.attacking
        offered = menu_at(moment, side)
        figures = {move.code: move.chance - (move.risk or 0) for move in offered.main + offered.more}
        best = max(figures.values())
        assert max(figures[move.code] for move in offered.main) == best
        # The coach may read as 0 or 100 what a button shows as 1 or 99.
        assert figures[Buttons().call(moment.state, side, Random(0)).code] >= best - 1


def test_the_best_figure_in_the_marked_row_is_what_the_coach_buttons_calls():
    checked = set()
    for moment in (moment for moment in moments() if replies(moment.state)):
        state, side = moment.state, moment.state.attacking.other
        offered = menu_at(moment, side).main
        assert len({tuple((name, usual) for name, _, usual in reply.stops) for reply in offered}) == 1
        marked = [name for name, _, usual in offered[0].stops if usual]
        [theirs] = habits(moment.view(side), short_names(state))
        assert set(marked) <= set(theirs.usual) <= set(dict(theirs.counts))
        if len(marked) == 1:
            figures = {reply.code: stop for reply in offered for _, stop, usual in reply.stops if usual}
            assert figures[Buttons().call(state, side, Random(0)).code] == max(figures.values())
            checked.add(state.moment)
    assert checked == {"ball-in-hand", "line-break"}


def test_the_odds_sheet_has_the_buttons_figures():
    for moment in moments("ball-in-hand"):
        state, names = moment.state, short_names(moment.state)
        attack, defence = menu_at(moment, state.attacking), menu_at(moment, state.attacking.other)
        assert {
            row.code: (row.percents[0], row.risk) for row in odds_sheet.attack_rows(moment.prospects, names)
        } == {move.code: (move.chance, move.risk) for move in attack.main + attack.more}
        sums = [row for row in odds_sheet.defence_rows(state, moment.prospects, names) if not row.code]
        for column, reply in enumerate(defence.main):
            assert [(row.name, row.percents[column]) for row in sums] == [stop[:2] for stop in reply.stops]


def test_the_sheets_chain_of_contests_ends_in_the_calls_figure():
    for moment in moments()[::4]:
        state, names = moment.state, short_names(moment.state)
        for call, prospect in moment.prospects.items():
            pairings = odds_sheet.pairings(state, call, prospect, names, attacking=True)
            totals = [float(re.findall(r"([\d.]+)%", pairing.chain)[-1]) for pairing in pairings]
            assert totals == pytest.approx([100 * chance for chance in prospect.chances], abs=0.051)


def test_a_kicks_figures_are_its_exact_odds():
    for moment in moments("ball-in-hand")[::4]:
        for call in (call for call in moment.prospects if call.kind in KICKS):
            exact = [float(call_odds(moment.state, call, Call(defence)).chance) for defence in DEFENCES]
            assert moment.prospects[call].chances == pytest.approx(exact)


def test_a_line_is_drawn_sliding_towards_the_receiver_whichever_side_attacks():
    sides = set()
    for moment in moments("ball-in-hand"):
        state = moment.state
        across = {player: y for player, _, y, _ in picture_of(state).players}
        line = [across[defender.id] for defender in state.defence.playing()]
        offered = menu_at(moment, state.attacking)
        for move in offered.main + offered.more:
            kind, _, target = move.code.partition(":")
            assert ("slide" in move.drawing) == (kind in PASSES)
            if kind == "pass" and not min(line) - 3 <= across[int(target)] <= max(line) + 3:
                assert int(move.drawing.split()[-1]) * (across[int(target)] - line[0]) >= 0
                sides.add(state.attacking)
    assert sides == set(SIDES)
