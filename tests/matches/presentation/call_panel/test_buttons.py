import dataclasses
import re

import pytest
from msgspec.structs import replace

from rugby.engine.button_figures import button_figures
from rugby.engine.calls import DEFENCES, KICKS, LEAVE, Call, Kind
from rugby.engine.legal import has_call, legal_calls
from rugby.engine.odds import call_odds
from rugby.engine.pitch.picture import picture_of
from rugby.engine.state import Moment
from rugby.engine.team import SIDES
from rugby.matches.presentation.call_panel import odds_sheet
from rugby.matches.presentation.call_panel.buttons import buttons_for
from rugby.matches.presentation.words.numbers import percent
from rugby.matches.presentation.words.short_names import short_names
from tests.matches.presentation import simulated


def states(moment=None, every_edition=False):
    moments = simulated.of_every_edition() if every_edition else simulated.moments(2)
    return [m.state for m in moments if not m.state.over and moment in (None, m.state.moment)]


def buttons(state, side=None):
    side = state.attacking if side is None else side
    return buttons_for(
        dataclasses.replace(simulated.moments(2)[0], state=state).view(side), short_names(state)
    )


def call_of(state, card):
    return next(call for call in legal_calls(state, state.attacking) if call.code == card.code)


def midfield():
    return next(
        s
        for s in states("ball-in-hand")
        if 30 < s.x < 60 and len(s.attack.free()) == 7 and s.seconds_left > 90
    )


def at_the_death(lead):
    state = midfield().copy()
    state.period, state.clock = 2, state.rules.half_seconds + 5
    state.attack.points, state.defence.points = 14 + lead, 14
    return state


def test_every_legal_call_is_offered_once_and_at_most_four_are_in_view():
    for state in states(every_edition=True):
        for side in (side for side in SIDES if has_call(state, side)):
            offered = buttons(state, side)
            codes = [button.code for button in offered.cards + offered.more]
            assert sorted([*codes, LEAVE.code]) == sorted(call.code for call in legal_calls(state, side))
            assert 0 < len(offered.cards) <= 4


def test_the_buttons_spell_out_the_cycle():
    state = midfield()
    attack, defence = (buttons(state, side).cards[:3] for side in (state.attacking, state.attacking.other))
    assert [(card.name, card.beats, card.loses_to) for card in attack + defence] == [
        ("Carry", "Blitz", "Hold"),
        ("Wide", "Hold", "Drift"),
        ("Switch", "Drift", "Blitz"),
        ("Hold", "Carry", "Wide"),
        ("Blitz", "Switch", "Carry"),
        ("Drift", "Wide", "Switch"),
    ]


def test_a_move_names_its_runner_and_gives_its_exact_odds_against_the_defence_that_it_beats():
    state = midfield()
    wide = buttons(state).cards[1]
    call = call_of(state, wide)
    assert wide.detail == short_names(state).players[call.target]
    assert wide.gain == ("through", percent(call_odds(state, call, Call(Kind.HOLD)).chance), "if they hold")


def test_a_defence_gives_its_chance_of_winning_the_ball_from_the_move_that_it_reads():
    state = midfield()
    switch, blitz = call_of(state, buttons(state).cards[2]), buttons(state, state.attacking.other).cards[1]
    risks = button_figures(state)[switch].risks
    assert blitz.gain == ("wins the ball", percent(max(risks)), "if they switch")


def test_a_kick_off_is_short_or_long():
    for state in states("kick-off", every_edition=True):
        assert [card.name for card in buttons(state).cards] == ["Short", "Long"]


def test_the_kick_to_touch_is_in_view_for_a_side_that_leads_after_the_hooter():
    kick = buttons(at_the_death(lead=2)).cards[-1]
    assert (kick.code, kick.note) == ("kick-touch", "Wins the match")


def test_a_kick_at_goal_that_can_not_save_the_match_is_not_in_view():
    state = replace(at_the_death(lead=-5), moment=Moment.PENALTY, x=85, y=35)
    offered = buttons(state)
    assert "penalty-goal" in [call.code for call in offered.more]
    assert "kick-touch" not in [card.code for card in buttons(at_the_death(lead=-5)).cards]


def test_the_odds_sheet_has_a_row_for_every_call_and_the_buttons_figures():
    for state in states("ball-in-hand", every_edition=True)[::3]:
        shown = button_figures(state)
        rows = odds_sheet.odds_rows(state, shown, short_names(state), attacking=True)
        percents = {row.code: row.percents for row in rows if row.code}
        assert set(percents) == {call.code for call in shown}
        assert all(card.gain.percent in percents[card.code] for card in buttons(state).cards)


def test_the_sheets_explanation_ends_in_the_calls_figure():
    for state in states(every_edition=True)[::5]:
        for call, figures in button_figures(state).items():
            for pairing in odds_sheet.pairings(state, call, figures, short_names(state), attacking=True):
                total = float(re.findall(r"([\d.]+)%", pairing.explanation)[-1])
                assert total == pytest.approx(pairing.percent, abs=1)


def test_a_kicks_figures_are_its_exact_odds():
    for state in states("ball-in-hand", every_edition=True)[::8]:
        for call, figures in button_figures(state).items():
            if call.kind in KICKS and call.kind is not Kind.KICK_TOUCH:
                exact = [float(call_odds(state, call, Call(defence)).chance) for defence in DEFENCES]
                assert figures.chances == pytest.approx(exact)


def test_a_line_is_drawn_sliding_towards_the_receiver_whichever_side_attacks():
    sides = set()
    for state in states("ball-in-hand"):
        across = {player: y for player, _, y, _ in picture_of(state).players}
        line = [across[defender.id] for defender in state.defence.playing()]
        offered = buttons(state)
        for button in offered.cards + offered.more:
            kind, _, target = button.code.partition(":")
            if kind == "pass" and not min(line) - 3 <= across[int(target)] <= max(line) + 3:
                assert int(button.drawing.split()[-1]) * (across[int(target)] - line[0]) >= 0
                sides.add(state.attacking)
    assert sides == set(SIDES)
