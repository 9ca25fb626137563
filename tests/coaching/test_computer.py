"""The computer reads the field, the score, the clock and its rival."""

from collections import Counter
from operator import mul, sub
from random import Random
from statistics import fmean

import pytest

from rugby.coaching import master
from rugby.coaching.coaches import Exploiter
from rugby.coaching.computer import Computer, Level
from rugby.coaching.simulation import Fixture, turns_of
from rugby.coaching.values.payoff_matrix import PayoffMatrix
from rugby.engine.calls import DEFENCES, Contact, IllegalCallError, Kind, Replacement
from rugby.engine.legal import has_call, legal_calls, replies
from rugby.engine.squad import BASIC_SKILLS, Skill
from rugby.engine.state import Moment
from rugby.engine.team import Side
from tests.engine import training_ground as t

PROS = {"home": t.squad(skills=BASIC_SKILLS), "away": t.squad(skills=BASIC_SKILLS)}


def pros(home=None, away=None, skills=BASIC_SKILLS):
    return {
        "home": t.squad(skills=skills, **(home or {})),
        "away": t.squad(skills=BASIC_SKILLS, **(away or {})),
    }


def calls(state, side=t.HOME, level=Level.HARD, times=300):
    computer, rng = Computer(level), Random(1)
    return Counter(computer.call(state, side, rng).kind for _ in range(times))


def habit(state, side, kind):
    state.teams[side].habits = {state.situation: {kind.value: 15}}
    return state


def late(state, behind):
    state.period, state.clock = 2, 410
    state.attack.points, state.defence.points = 14, 14 + behind
    return state


def on_the_wing(defence):
    state = t.after_a_ruck(**PROS)
    state = t.turn(state, t.Call(Kind.PASS, t.right_of(state)[-1]), defence, *t.CLEAN_PASS * 3).state
    return habit(state, t.AWAY, defence)


def one_strong_man():
    state = t.open_play(**pros(home={"pace": 4, "footwork": 4, "strength": 4, "passing": 3, "kicking": 3}))
    t.change(state, t.right_of(state)[0], pace=20, footwork=20, strength=20)
    return state


def a_butterfingered_neighbour():
    state = t.after_a_ruck(**pros(home={"passing": 19, "kicking": 3}))
    t.change(state, t.right_of(state)[0], [], handling=2, passing=2)
    return habit(state, t.AWAY, Kind.HOLD)


def only_the_wing_can_catch():
    squads = pros(
        home={"passing": 2, "handling": 2, "kicking": 1, "pace": 6, "footwork": 6, "strength": 6}, skills=[]
    )
    state = t.after_a_ruck(80, **squads)
    t.change(state, state.carrier, [Skill.HAIL_MARY_PASS, Skill.PASS])
    t.change(state, t.right_of(state)[-1], [Skill.CATCH, Skill.DIVING_CATCH], handling=18, pace=20)
    return habit(state, t.AWAY, Kind.HOLD)


def a_far_stronger_pack_and_a_try_needed():
    state = t.penalty(95, **pros(home={"kicking": 5, "strength": 6}, away={"strength": 20}))
    for forward in (t.PROP, t.HOOKER, t.TIGHTHEAD):
        t.change(state, forward, strength=20)
        t.change(state, t.THEIR + forward, strength=1)
    t.change(state, t.SCRUM_HALF, handling=20)
    return late(state, behind=4)


SITUATIONS = {
    Kind.RUN_SPACE: lambda: on_the_wing(Kind.HOLD),
    Kind.RUN_AROUND: lambda: on_the_wing(Kind.DRIFT),
    Kind.RUN_THROUGH: lambda: t.open_play(98, **pros(home={"strength": 19})),
    Kind.PASS: lambda: habit(t.after_a_ruck(**PROS), t.AWAY, Kind.HOLD),
    Kind.MISS_PASS: a_butterfingered_neighbour,
    Kind.POP: one_strong_man,
    Kind.HAIL_MARY: only_the_wing_can_catch,
    Kind.KICK_LONG: lambda: t.open_play(3, **pros(home={"kicking": 18, "passing": 6})),
    Kind.KICK_SHORT: lambda: habit(t.open_play(87, **pros(home={"kicking": 20})), t.AWAY, Kind.BLITZ),
    Kind.DROP_GOAL: lambda: late(t.open_play(85, **pros(home={"kicking": 19})), behind=2),
    Kind.PENALTY_GOAL: lambda: late(t.penalty(82, **PROS), behind=2),
    Kind.PENALTY_TAP: lambda: t.penalty(72, **PROS),
    Kind.PENALTY_TOUCH: lambda: t.penalty(15, 6, **pros(home={"kicking": 19})),
    Kind.PENALTY_SCRUM: a_far_stronger_pack_and_a_try_needed,
    Kind.KICK_OFF_LONG: lambda: t.kick_off(**pros(home={"jumping": 5})),
    Kind.KICK_OFF_SHORT: lambda: late(t.kick_off(**pros(home={"kicking": 18})), behind=4),
}
DEFENDING = {
    Kind.HOLD: lambda: habit(t.open_play(**PROS), t.HOME, Kind.RUN_THROUGH),
    Kind.BLITZ: lambda: habit(t.open_play(**pros(skills=[])), t.HOME, Kind.MISS_PASS),
    Kind.DRIFT: lambda: habit(t.after_a_ruck(**pros(skills=list(Skill))), t.HOME, Kind.PASS),
    Kind.DROP_BACK: lambda: habit(t.open_play(**PROS), t.HOME, Kind.KICK_SHORT),
    Kind.EXPECT_SPACE: lambda: t.line_break(**pros(home={"pace": 19})),
    Kind.EXPECT_AROUND: lambda: t.line_break(**pros(home={"footwork": 19})),
    Kind.EXPECT_THROUGH: lambda: habit(t.line_break(**PROS), t.HOME, Kind.RUN_THROUGH),
}


@pytest.mark.parametrize("kind", [kind for kind in Kind if kind not in (Kind.LEAVE, Kind.SECOND_HALF)])
def test_each_kind_of_call_is_its_first_choice_somewhere(kind):
    state, side = (DEFENDING[kind](), t.AWAY) if kind in DEFENDING else (SITUATIONS[kind](), t.HOME)
    made = calls(state, side)
    if has_call(state, state.attacking.other):
        assert made.most_common(1)[0][0] is kind
    else:  # it varies its restarts and penalties on purpose, so ask what it values most
        matrix = PayoffMatrix(state)
        assert matrix.calls[matrix.gains.index(max(matrix.gains))].kind is kind
        assert made[kind] > made.total() / 3


def test_it_kicks_the_late_penalty_that_wins_but_not_one_that_does_not():
    assert calls(late(t.penalty(82, **PROS), behind=2))[Kind.PENALTY_GOAL] == 300
    assert calls(late(t.penalty(82, **PROS), behind=4))[Kind.PENALTY_GOAL] == 0


def test_it_mixes_its_calls_so_that_knowing_the_position_is_not_knowing_the_call():
    """Some positions have one right answer, so this is over all those of a match."""
    match = turns_of(Fixture(PROS["home"], PROS["away"], "mix"))
    states = [state for state, _ in match if replies(state)]
    for attacking in (True, False):
        favourites = [
            max(calls(state, state.attacking if attacking else state.attacking.other, times=50).values()) / 50
            for state in states
        ]
        assert fmean(favourites) < 0.8


def test_the_easy_level_notices_no_habits():
    stranger, known = t.open_play(**PROS), habit(t.open_play(**PROS), t.HOME, Kind.KICK_SHORT)
    assert calls(stranger, t.AWAY, Level.EASY) == calls(known, t.AWAY, Level.EASY)


def guaranteed(matrix, mix):
    """What the attack's mix gains against the best answer to it."""
    return min(sum(map(mul, column, mix.values())) for column in zip(*matrix.gains, strict=True))


def test_the_master_meets_a_stranger_with_the_mix_that_cannot_be_exploited():
    state = t.after_a_ruck(**PROS)
    matrix = PayoffMatrix(state)
    assert guaranteed(matrix, Computer(Level.MASTER).mix(state, t.HOME)) == pytest.approx(matrix.best.value)
    assert guaranteed(matrix, Computer(Level.HARD).mix(state, t.HOME)) < matrix.best.value


@pytest.mark.parametrize("defence", DEFENCES)
def test_it_leans_on_a_habit_but_never_further_than_is_safe(defence):
    stranger, known = t.after_a_ruck(**PROS), habit(t.after_a_ruck(**PROS), t.AWAY, defence)
    matrix, column = PayoffMatrix(known), [row[DEFENCES.index(defence)] for row in PayoffMatrix(known).gains]
    safe, leaning = (Computer(Level.MASTER).mix(state, t.HOME) for state in (stranger, known))
    assert sum(map(mul, column, leaning.values())) >= sum(map(mul, column, safe.values())) - 1e-9
    assert guaranteed(matrix, leaning) >= matrix.best.value - master.MOST_EXPOSED - 1e-9


def test_over_a_match_leaning_gains_more_from_a_fixed_habit_than_the_safe_mix_would():
    match = turns_of(Fixture(PROS["home"], PROS["away"], "lean", "computer:master", "always:hold"))
    surplus = 0
    for state, _ in match:
        if state.moment is Moment.BALL_IN_HAND and state.attacking is t.HOME:
            matrix, mix = PayoffMatrix(state), Computer(Level.MASTER).mix(state, t.HOME)
            leans = map(sub, mix.values(), matrix.best.rows)
            surplus += sum(lean * row[0] for lean, row in zip(leans, matrix.gains, strict=True))
    assert surplus > 0.02


def test_the_exploiter_makes_the_best_answer_to_the_mix_that_it_knows():
    state, hard = t.after_a_ruck(**PROS), Computer(Level.HARD)
    matrix, theirs = PayoffMatrix(state), hard.mix(state, t.HOME)
    reply = Exploiter(hard).call(state, t.AWAY, Random(1))
    conceded = sum(share * matrix.gain_of(call, reply) for call, share in theirs.items())
    assert conceded == pytest.approx(guaranteed(matrix, theirs))


def test_it_replaces_a_tired_man_with_one_who_suits_his_position():
    state = t.open_play()
    t.change(state, 10, pace=17)
    assert Computer().orders(state, t.HOME).replacements == ()
    state.athlete(t.WING).tire(t.RULES, 3 * t.RULES.fatigue_per_point)
    assert Computer().orders(state, t.HOME).replacements == (Replacement(t.WING, 10),)


def test_it_keeps_the_ball_close_when_it_leads_late():
    state = late(t.open_play(), behind=-2)
    assert [Computer().orders(state, side).contact for side in Side] == [
        Contact.GO_TO_GROUND,
        Contact.PLAYERS_CHOICE,
    ]


def test_it_refuses_a_turn_that_is_not_its_own():
    with pytest.raises(IllegalCallError):
        Computer().call(t.kick_off(), t.AWAY, Random(1))


@pytest.mark.parametrize("level", Level)
def test_every_call_is_legal_whatever_the_squads_and_the_score(level):
    rng, computer = Random(level.value), Computer(level)
    for number in range(6):
        fixture = Fixture(
            t.any_squad(rng), t.any_squad(rng), str(number), "random", "players", knock_out=True
        )
        for state, _ in turns_of(fixture):
            for side in Side:
                assert (
                    not has_call(state, side)
                    or computer.call(state, side, rng) in legal_calls(state, side)[:-1]
                )
