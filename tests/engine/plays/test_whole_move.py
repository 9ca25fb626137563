"""The third edition: a move is one call, played out against the defence that was called."""

from fractions import Fraction
from itertools import islice, product
from statistics import fmean

import pytest
from msgspec.structs import replace

from rugby.engine.button_figures import best_of_each_move, button_figures
from rugby.engine.calls import DEFENCES, RUNS, Call, Kind
from rugby.engine.chance.reasons import Cause
from rugby.engine.events import LinedUp, Passed, Ran, Revealed, Rucked, Tackled
from rugby.engine.legal import legal_calls
from rugby.engine.matchups import MAIN_DEFENCES, MATCHUPS, RUNNING_MOVES, Matchup
from rugby.engine.moves.move_plan import plan_move, plan_moves
from rugby.engine.odds import call_odds
from rugby.engine.outcomes import Field
from rugby.engine.referee.passage import Play
from rugby.engine.squad import BASIC_SKILLS, Skill
from rugby.engine.state import Moment
from tests.engine import training_ground as t
from tests.engine.any_match import any_match

PROS = {"home": t.squad(skills=BASIC_SKILLS), "away": t.squad(skills=BASIC_SKILLS)}
HELD_OUT_WIDE = ("Pace: held", "Strength: tackled", "Ball in the tackle: held")
CUTS_THROUGH = "Footwork: clean"


def wide(state, to=1):
    return Call(Kind.PASS, t.right_of(state)[to])


def switch(state):
    return Call(Kind.SWITCH, t.right_of(state)[1])


def chance(state, call, defence=Kind.DRIFT):
    return call_odds(state, call, Call(defence)).chance


def test_no_call_is_safe():
    for move in RUNNING_MOVES:
        assert {MATCHUPS[move][defence] for defence in MAIN_DEFENCES} == set(Matchup)
    for defence in MAIN_DEFENCES:
        assert {MATCHUPS[move][defence] for move in RUNNING_MOVES} == set(Matchup)


@pytest.mark.parametrize(
    ("result", "usual", "give"),
    [(Matchup.THROUGH, 0.6, 0.1), (Matchup.EVEN, 0.25, 0.06), (Matchup.SMOTHERED, 0.04, 0.015)],
)
def test_between_equal_players_the_line_breaks_as_the_table_says(result, usual, give):
    shown = button_figures(t.after_a_ruck(**PROS))
    best = best_of_each_move(shown)
    cells = [
        shown[best[move]].chances[DEFENCES.index(defence)]
        for move, defence in product(RUNNING_MOVES, MAIN_DEFENCES)
        if MATCHUPS[move][defence] is result
    ]
    assert fmean(cells) == pytest.approx(usual, abs=give)


def test_one_call_is_the_passes_the_run_the_tackle_and_the_ruck():
    state = t.after_a_ruck()
    turn = t.turn(state, wide(state), Kind.HOLD, *t.CLEAN_PASS * 2, *HELD_OUT_WIDE, "Ruck: attack")
    assert list(map(type, turn.events)) == [Revealed, Passed, Passed, Ran, Tackled, Rucked, LinedUp]
    assert turn.one(Ran).runner == wide(state).target
    assert (turn.one(Revealed).matchup, turn.came_off, turn.state.situation) == (
        "through",
        False,
        "ball-in-hand",
    )


def test_the_receiver_runs_in_the_way_that_suits_them():
    def way(**attributes):
        state = t.after_a_ruck()
        t.change(state, wide(state).target, **attributes)
        return plan_move(state, wide(state)).way

    assert [way(), way(footwork=19), way(pace=6, strength=20)] == list(RUNS)


def test_a_smothered_move_is_tackled_behind_the_gain_line_with_no_offload_and_a_ruck_in_doubt():
    state = t.after_a_ruck()
    script = (*t.CLEAN_PASS * 2, *HELD_OUT_WIDE, "Ruck: defence")
    read, beaten = (
        t.turn(state, wide(state), Kind.DRIFT, *script, orders=t.OFFLOAD),
        t.turn(state, wide(state), Kind.HOLD, *script),
    )
    assert read.one(Tackled).frame.ball[0] < state.x < beaten.one(Tackled).frame.ball[0]
    assert (read.one(Tackled).smothered, beaten.one(Tackled).smothered) == (True, False)
    kept = [turn.rolled("Ruck")[0].chance("attack") for turn in (read, beaten)]
    assert kept == [Fraction(78, 125), Fraction(576, 625)]
    assert read.state.attacking is t.AWAY


def test_a_dump_off_is_away_even_before_a_smothering_tackle():
    state = t.open_play(home=t.squad(skills=[Skill.DUMP_OFF]))
    turn = t.turn(state, Kind.RUN_THROUGH, Kind.HOLD, "Strength: tackled", *t.CLEAN_PASS, orders=t.OFFLOAD)
    assert turn.one(Passed).style == "dump-off"


def test_a_switch_goes_one_way_and_its_runner_cuts_back():
    state = t.after_a_ruck()
    first, second, _ = map(state.athlete, t.right_of(state))
    turn = t.turn(state, switch(state), Kind.DRIFT, *t.CLEAN_PASS, "Catch: 6", CUTS_THROUGH)
    assert [(one.receiver, one.style) for one in turn.all(Passed)] == [
        (first.id, "pass"),
        (second.id, "switch"),
    ]
    assert (turn.state.moment, turn.state.carrier) == (Moment.LINE_BREAK, second.id)
    assert state.y < turn.state.y < first.y


def test_with_one_player_on_that_side_the_carrier_makes_the_switch():
    state = t.after_a_ruck()
    (lone,) = [
        call for call in legal_calls(state, t.HOME) if call.kind is Kind.SWITCH and call != switch(state)
    ]
    turn = t.turn(state, lone, Kind.DRIFT, "Catch: 6", CUTS_THROUGH)
    assert (turn.one(Passed).passer, turn.state.y > state.y) == (state.carrier, True)


def test_a_blitz_presses_a_switch_but_may_intercept_only_a_move_wide():
    state = t.after_a_ruck()
    pressed, threatened = (
        call_odds(state, call, Call(Kind.BLITZ)).steps[0].contest for call in (switch(state), wide(state))
    )
    assert (Cause.TACKLE_ZONES, -1, 1) in t.reasons(pressed)
    assert threatened.name == "Shooting out of the line"


def test_a_miss_pass_is_worth_three_points_of_the_attribute_that_the_run_tests():
    state = t.after_a_ruck()
    target = t.right_of(state)[1]
    t.change(state, target, footwork=19)
    reasons = plan_move(state, Call(Kind.MISS_PASS, target)).reasons
    assert (Cause.AFTER_A_MISS_PASS, round(3 * t.RULES.attribute_weight["footwork"])) in [
        (r.cause, r.worth) for r in reasons
    ]


def test_a_hail_mary_that_its_receiver_catches_goes_on_to_their_run():
    state = t.after_a_ruck(home=t.squad(skills=[Skill.HAIL_MARY_PASS]))
    call = Call(Kind.HAIL_MARY, t.right_of(state)[-1])
    turn = t.turn(
        state,
        call,
        Kind.HOLD,
        "Hail Mary: 6",
        "Metres astray: 0",
        "Metres back: 5",
        "Catch: 3",
        "Pace: clean",
    )
    assert (turn.one(Ran).runner, turn.came_off) == (call.target, True)


def test_between_equal_players_a_pop_tests_strength_a_move_wide_pace_and_a_switch_footwork():
    state = t.after_a_ruck()
    calls = Call(Kind.POP, t.right_of(state)[0]), wide(state), switch(state)
    assert [plan_move(state, call).way for call in calls] == [
        Kind.RUN_THROUGH,
        Kind.RUN_SPACE,
        Kind.RUN_AROUND,
    ]


def test_an_overlap_and_a_better_passer_make_a_move_wide_worth_more():
    overlap, marked, passer = t.after_a_ruck(), t.after_a_ruck(), t.after_a_ruck(home=t.squad(passing=14))
    marked.athlete(t.THEIR + t.WING).y = marked.athlete(wide(marked, -1).target).y
    assert chance(passer, wide(passer, -1), Kind.HOLD) > chance(overlap, wide(overlap, -1), Kind.HOLD)
    assert chance(overlap, wide(overlap, -1), Kind.HOLD) > chance(marked, wide(marked, -1), Kind.HOLD)


def test_a_tap_meets_a_set_line_and_a_scrum_opens_the_field_for_the_side_that_fed_it():
    tapped = t.turn(t.penalty(), Kind.PENALTY_TAP, None).state
    won, lost = (
        t.go_to(Play.SCRUM, t.open_play(), "Feed: good", f"Scrum: {side}").state
        for side in ("attack", "defence")
    )
    assert (tapped.field, won.field, lost.field) == (Field.SET, Field.OPEN, Field.USUAL)
    set_line, usual, open_field = (
        chance(replace(won, field=field), Call(Kind.RUN_SPACE))
        for field in (Field.SET, Field.USUAL, Field.OPEN)
    )
    assert set_line < usual < open_field


def test_every_call_of_the_second_edition_is_still_legal():
    for state, *_ in islice(any_match(1, rules=t.SPLIT["rules"]), 60):
        third = replace(state, edition=3)
        for side in (t.HOME, t.AWAY):
            assert set(legal_calls(state, side)) <= set(legal_calls(third, side))


def test_planning_every_move_at_once_gives_the_plan_that_is_played():
    for state, *_ in any_match(2):
        if state.moment is Moment.BALL_IN_HAND:
            for call, plan in plan_moves(state, legal_calls(state, state.attacking)[:-1]).items():
                assert plan == plan_move(state, call)
