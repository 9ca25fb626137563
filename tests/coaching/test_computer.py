"""The computer reads the field, the score, the clock and its rival."""

from collections import Counter
from operator import mul
from random import Random
from statistics import fmean

import pytest

from rugby.coaching.calibration.balance import SQUADS
from rugby.coaching.coaches import Exploiter
from rugby.coaching.computer import Computer, Level
from rugby.coaching.habits import family
from rugby.coaching.simulation import Fixture, turns_of
from rugby.coaching.style import Style, club_style
from rugby.coaching.values.payoff_matrix import PayoffMatrix
from rugby.engine.calls import Contact, IllegalCallError, Kind, Replacement
from rugby.engine.legal import has_call, legal_calls, replies
from rugby.engine.matchups import MAIN_DEFENCES, MATCHUPS, RUNNING_MOVES, Matchup, Move
from rugby.engine.rules.editions import EDITIONS
from rugby.engine.squad import BASIC_SKILLS, Skill
from rugby.engine.state import Exchange, Moment
from rugby.engine.team import Side
from tests.engine import training_ground as t

PROS = {"home": t.squad(skills=BASIC_SKILLS), "away": t.squad(skills=BASIC_SKILLS)}


def pros(home=None, away=None, skills=BASIC_SKILLS):
    return {
        "home": t.squad(skills=skills, **(home or {})),
        "away": t.squad(skills=BASIC_SKILLS, **(away or {})),
    }


def calls(state, side=t.HOME, level=Level.MASTER, times=300):
    computer, rng = Computer(level), Random(1)
    return Counter(computer.call(state, side, rng).kind for _ in range(times))


def habit(state, side, kind):
    state.teams[side].habits = {state.situation: {kind.value: 15}}
    return state


def late(state, behind):
    state.period, state.clock = 2, 410
    state.attack.points, state.defence.points = 14, 14 + behind
    return state


def after_time(state, behind):
    late(state, behind).clock = 425
    return state


def alone(against, **attributes):
    """The carrier is the one good runner of the side."""
    state = t.open_play(**pros(home={"pace": 8, "footwork": 8, "strength": 6, "kicking": 3}))
    t.change(state, state.carrier, **attributes)
    return habit(state, t.AWAY, against)


def one_strong_man():
    state = t.open_play(**pros(home={"pace": 4, "footwork": 4, "strength": 4, "passing": 3, "kicking": 3}))
    t.change(state, t.right_of(state)[0], pace=20, footwork=20, strength=20)
    return habit(state, t.AWAY, Kind.BLITZ)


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
    Kind.RUN_SPACE: lambda: alone(Kind.BLITZ, pace=20),
    Kind.RUN_AROUND: lambda: alone(Kind.BLITZ, footwork=20),
    Kind.RUN_THROUGH: lambda: alone(Kind.BLITZ, strength=20),
    Kind.SWITCH: lambda: habit(t.after_a_ruck(**PROS), t.AWAY, Kind.DRIFT),
    Kind.DRAW_PASS: lambda: habit(t.line_break(**PROS), t.AWAY, Kind.EXPECT_THROUGH),
    Kind.KICK_TOUCH: lambda: after_time(t.open_play(**PROS), behind=-2),
    Kind.PASS: lambda: habit(t.after_a_ruck(**PROS), t.AWAY, Kind.HOLD),
    Kind.MISS_PASS: a_butterfingered_neighbour,
    Kind.POP: one_strong_man,
    Kind.HAIL_MARY: only_the_wing_can_catch,
    Kind.KICK_LONG: lambda: habit(
        t.open_play(3, **pros(home={"kicking": 20, "passing": 6, "pace": 8, "footwork": 6, "strength": 6})),
        t.AWAY,
        Kind.BLITZ,
    ),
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
    Kind.BLITZ: lambda: habit(t.open_play(**PROS), t.HOME, Kind.SWITCH),
    Kind.DRIFT: lambda: habit(t.after_a_ruck(**pros(skills=list(Skill))), t.HOME, Kind.PASS),
    Kind.DROP_BACK: lambda: habit(t.open_play(**PROS), t.HOME, Kind.KICK_SHORT),
    Kind.EXPECT_SPACE: lambda: habit(t.line_break(**PROS), t.HOME, Kind.RUN_SPACE),
    Kind.EXPECT_AROUND: lambda: habit(t.line_break(**PROS), t.HOME, Kind.RUN_AROUND),
    Kind.EXPECT_PASS: lambda: habit(t.line_break(**PROS), t.HOME, Kind.DRAW_PASS),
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


@pytest.mark.parametrize("level", Level)
def test_no_habit_keeps_it_from_kicking_out_a_match_that_it_leads(level):
    assert set(calls(after_time(t.open_play(**PROS), behind=-2), level=level)) == {Kind.KICK_TOUCH}
    assert calls(after_time(t.open_play(**PROS), behind=2), level=level)[Kind.KICK_TOUCH] < 10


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
    hard = Computer(Level.HARD).mix(state, t.HOME)
    assert guaranteed(matrix, {call: hard.get(call, 0) for call in matrix.calls}) < matrix.best.value


def shares(state, side, level):
    """By move or by defence."""
    found = Counter()
    for call, share in Computer(level).mix(state, side).items():
        found[family(state, call)] += share
    return found


@pytest.mark.parametrize("defence", MAIN_DEFENCES)
def test_master_leans_on_a_habit_as_the_evidence_grows_and_lets_go_when_it_is_broken(defence):
    (answer,) = [move for move in RUNNING_MOVES if MATCHUPS[move][defence] is Matchup.THROUGH]

    def answered(times, others=0):
        state = t.after_a_ruck(**PROS)
        state.defence.habits = {state.situation: dict.fromkeys(MAIN_DEFENCES, others) | {defence: times}}
        return shares(state, t.HOME, Level.MASTER)[answer]

    assert answered(2) < answered(4) < answered(8)
    assert answered(8) > 0.9
    assert answered(8, others=8) == pytest.approx(answered(0), abs=0.05)


def test_the_exploiter_makes_the_best_answer_to_the_mix_that_it_knows():
    state, hard = t.after_a_ruck(**PROS), Computer(Level.HARD)
    matrix, theirs = PayoffMatrix(state), hard.mix(state, t.HOME)
    reply = Exploiter(hard).call(state, t.AWAY, Random(1))
    conceded = {
        one: sum(share * matrix.gain_of(call, one) for call, share in theirs.items())
        for one in matrix.replies
    }
    assert reply == min(conceded, key=conceded.get)


def test_the_starter_clubs_have_every_habit_between_them_and_each_fits_its_squad():
    styles = {squad.name: club_style(t.kick_off(squad).teams[0]) for squad in SQUADS}
    assert {style.attack for style in styles.values()} == set(RUNNING_MOVES)
    assert {style.defence for style in styles.values()} == set(MAIN_DEFENCES)
    assert (styles["Ironhill Forge"].attack, styles["Windward Flyers"].attack) == (Move.CARRY, Move.WIDE)


@pytest.mark.parametrize("squad", SQUADS[:3], ids=lambda squad: squad.name)
@pytest.mark.parametrize("side", Side)
def test_the_scouting_is_true_and_the_lower_the_level_the_plainer_the_habit(squad, side):
    state = t.after_a_ruck(home=squad, away=squad)
    favourite = Computer(Level.EASY).style(state, side).favourite(side is t.HOME)
    easy, medium, hard, master = (shares(state, side, level)[favourite] for level in Level)
    assert easy > medium > hard > master
    assert (easy > 0.7, medium > 0.55) == (True, True)
    assert Computer(Level.MASTER).style(state, side) == Style(None, None)


def test_medium_changes_a_habit_that_is_punished_and_easy_never_does():
    state = t.after_a_ruck(home=SQUADS[2], away=SQUADS[2])
    usual = Computer(Level.MEDIUM).style(state, t.HOME)
    assert usual == Style(Move.WIDE, Kind.DRIFT)
    read, paid = Exchange(t.HOME, Kind.PASS, Kind.DRIFT), Exchange(t.HOME, Kind.PASS, Kind.HOLD)
    state.exchanges = (read, paid) * 8
    assert Computer(Level.MEDIUM).style_now(state, t.HOME) == usual
    state.exchanges = (read,) * 6
    assert Computer(Level.MEDIUM).style_now(state, t.HOME) == Style(Move.CARRY, Kind.DRIFT)
    state.exchanges += (Exchange(t.AWAY, Kind.SWITCH, Kind.DRIFT),) * 6
    assert Computer(Level.MEDIUM).style_now(state, t.HOME) == Style(Move.CARRY, Kind.HOLD)
    assert Computer(Level.EASY).style_now(state, t.HOME) == usual


def test_the_shortlist_loses_little_of_a_turns_value():
    match = turns_of(Fixture(SQUADS[0], SQUADS[1], "shortlist", edition=t.RULES.number))
    states = [state for state, _ in match if state.moment is Moment.BALL_IN_HAND]
    lost = [
        PayoffMatrix(state).best.value - PayoffMatrix(state, every_call=False).best.value for state in states
    ]
    assert min(lost) > -1e-9
    assert fmean(lost) < 0.01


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
    for number, (edition, length) in enumerate([*EDITIONS, *[(3, "full")] * 2]):
        squads = t.any_squad(rng), t.any_squad(rng)
        fixture = Fixture(*squads, str(number), "random", "players", True, edition, length)
        for state, _ in turns_of(fixture):
            for side in Side:
                assert (
                    not has_call(state, side)
                    or computer.call(state, side, rng) in legal_calls(state, side)[:-1]
                )
