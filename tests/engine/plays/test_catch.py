"""What a player does with the ball when it is left to him, and how the sides stand around him."""

import pytest

from rugby.engine.calls import LEAVE, Call, Kind
from rugby.engine.events import Revealed
from rugby.engine.moves.players_choice import attackers_choice, defenders_choice
from rugby.engine.pitch import formation
from rugby.engine.pitch.formation import attacking_line
from rugby.engine.referee.passage import Passage
from rugby.engine.turn import NO_ORDERS
from tests.engine import training_ground as t

RUNS = ("The carrier's choice: run", "The runner's choice: run-space")


def chooses(state, *script, choice=attackers_choice):
    dice = t.ScriptedDice(*script)
    call = choice(Passage(state, NO_ORDERS, dice))
    assert not dice.left
    return call, dice.contests


@pytest.mark.parametrize(
    ("attribute", "contest", "favours"),
    [
        ("pace", 0, "run"),
        ("footwork", 0, "run"),
        ("strength", 0, "run"),
        ("passing", 0, "pass"),
        ("kicking", 0, "kick"),
        ("pace", 1, "run-space"),
        ("footwork", 1, "run-around"),
        ("strength", 1, "run-through"),
    ],
)
def test_he_favours_what_he_is_good_at(attribute, contest, favours):
    state = t.open_play()
    level = chooses(state, *RUNS)[1][contest]
    t.change(state, state.carrier, **{attribute: 19})
    assert chooses(state, *RUNS)[1][contest].chance(favours) > level.chance(favours)


def test_he_passes_to_an_overlap_and_runs_when_he_has_room():
    assert chooses(t.after_a_ruck(), *RUNS)[1][0].chance("pass") > 0.6
    assert chooses(t.open_play(space=10), *RUNS)[1][0].chance("run") > 0.8


def test_his_pass_goes_to_a_neighbour_and_only_a_good_passer_may_miss_one_out():
    state = t.open_play(y=30, **t.SPLIT)  # with the line so close together that the miss-pass is a short one
    for nearer, mate in enumerate(t.right_of(state), start=1):
        state.athlete(mate).y = state.y + 9 * nearer
    for mate in attacking_line(state)[0]:
        mate.tied_in = True
    first, second = t.right_of(state)[:2]
    assert chooses(state, "The carrier's choice: pass")[0] == Call(Kind.PASS, first)
    t.change(state, state.carrier, passing=16)
    assert chooses(state, "The carrier's choice: pass", "Which pass: miss-pass")[0] == Call(
        Kind.MISS_PASS, second
    )


def test_a_move_that_is_left_to_the_players_is_a_switch_or_goes_to_the_end_of_the_line():
    state = t.after_a_ruck()
    _, second, last = t.right_of(state)
    passes = "The carrier's choice: pass"
    assert chooses(state, passes, "Wide or switch: switch")[0] == Call(Kind.SWITCH, second)
    assert chooses(state, passes, "Wide or switch: pass")[0] == Call(Kind.PASS, last)


def test_on_a_break_with_support_they_may_draw_and_pass_or_expect_it():
    passes = "Run or draw and pass: pass"
    assert chooses(t.line_break(), passes)[0] == Call(Kind.DRAW_PASS)
    assert chooses(t.line_break(), passes, choice=defenders_choice)[0] == Call(Kind.EXPECT_PASS)


@pytest.mark.parametrize(
    ("period", "lead", "out"), [(2, 1, True), (2, 0, False), (2, -1, False), (1, 1, False)]
)
def test_players_who_lead_after_the_last_hooter_kick_the_ball_out(period, lead, out):
    state = t.open_play()
    state.period, state.clock, state.attack.points, state.defence.points = period, 425, 10 + lead, 10
    assert (chooses(state, *(() if out else RUNS))[0] == Call(Kind.KICK_TOUCH)) is out


@pytest.mark.parametrize(("x", "kick"), [(15, Kind.KICK_LONG), (50, Kind.KICK_SHORT), (80, Kind.KICK_SHORT)])
def test_he_kicks_long_only_to_clear_his_own_22(x, kick):
    assert chooses(t.open_play(x), "The carrier's choice: kick")[0] == Call(kick)


@pytest.mark.parametrize(
    ("period", "clock", "behind", "for_goal"),
    [
        (2, 370, 2, True),
        (2, 370, 3, True),
        (2, 370, 0, True),
        (2, 370, 4, False),
        (2, 370, -1, False),
        (2, 300, 2, False),
        (1, 400, 2, False),
    ],
)
def test_a_goal_is_kicked_only_in_the_last_minute_to_level_or_lead(period, clock, behind, for_goal):
    for state, script, goal in (
        (t.penalty(85), [] if for_goal else ["The captain's choice: penalty-tap"], Kind.PENALTY_GOAL),
        (t.open_play(85), ["The carrier's choice: kick"], Kind.DROP_GOAL),
    ):
        state.period, state.clock = period, clock
        state.attack.points, state.defence.points = 10, 10 + behind
        assert (chooses(state, *script)[0].kind is goal) is for_goal


@pytest.mark.parametrize(
    ("x", "y", "kicking", "considered"),
    [(15, 35, 14, True), (60, 15, 14, True), (60, 35, 14, False), (15, 15, 6, False)],
)
def test_touch_is_for_a_decent_kicker_in_his_22_or_near_the_touchline(x, y, kicking, considered):
    _, (choice,) = chooses(
        t.penalty(x, y, home=t.squad(kicking=kicking)), "The captain's choice: penalty-tap"
    )
    assert ("penalty-touch" in choice.outcomes) is considered


def test_the_sweeper_expects_what_the_runner_is_good_at():
    state = t.line_break(home=t.squad(strength=19))
    script = ("Run or draw and pass: run", "The Sweeper's guess: expect-space")
    _, (_, guess) = chooses(state, *script, choice=defenders_choice)
    assert guess.chance("expect-through") > 0.5


def test_a_call_left_to_the_players_is_revealed_as_they_made_it():
    script = (*RUNS, "The defence's choice: drift", "Pace: clean")
    revealed = t.turn(t.open_play(), LEAVE, LEAVE, *script).one(Revealed)
    assert (revealed.call, revealed.reply) == (Call(Kind.RUN_SPACE), Call(Kind.DRIFT))
    assert revealed.call_left_to_player
    assert revealed.reply_left_to_player


def test_the_defence_is_a_line_in_front_of_the_ball_and_the_sweeper_behind_it():
    state = t.after_a_ruck()
    line = formation.defensive_line(state)
    assert len(line) == 3
    assert state.sweeper == t.THEIR + t.SWEEPER
    assert all(state.x < defender.x < state.athlete(state.sweeper).x for defender in line)
    assert all(mate.x < state.x for side in formation.attacking_line(state) for mate in side)


def test_another_man_sweeps_while_the_sweeper_is_tied_in():
    state = t.open_play(tied_in=[t.THEIR + t.SWEEPER])
    assert state.athlete(state.sweeper) in state.defence.free()
